function reverseString(s: string[]): void {
    // Past the middle, each pair would be swapped back.
    for (let left = 0, right = s.length - 1; left < right; left++, right--) {
        [s[left], s[right]] = [s[right], s[left]];
    }
}
