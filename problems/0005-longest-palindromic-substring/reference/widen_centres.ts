function longestPalindrome(s: string): string {
    let longest = "";
    // An even centre is a character, and an odd centre is the gap after one.
    for (let centre = 0; centre < 2 * s.length - 1; centre++) {
        let left = Math.floor(centre / 2),
            right = Math.ceil(centre / 2);
        while (left >= 0 && right < s.length && s[left] === s[right]) {
            left--;
            right++;
        }
        // Both pointers have gone one step past the palindrome.
        if (right - left - 1 > longest.length) longest = s.slice(left + 1, right);
    }
    return longest;
}
