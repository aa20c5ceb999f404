function reverseVowels(s: string): string {
    const vowels = new Set("aeiouAEIOU");
    const letters = [...s]; // A string cannot be changed.
    let left = 0;
    let right = letters.length - 1;
    while (left < right) {
        if (!vowels.has(letters[left])) {
            left++;
        } else if (!vowels.has(letters[right])) {
            right--;
        } else {
            [letters[left], letters[right]] = [letters[right], letters[left]];
            left++;
            right--;
        }
    }
    return letters.join("");
}
