function countSubstrings(s: string): number {
    let count = 0;
    // An even centre is a letter, and an odd centre is the gap after one.
    for (let centre = 0; centre < 2 * s.length - 1; centre++) {
        let left = Math.floor(centre / 2),
            right = Math.ceil(centre / 2);
        while (left >= 0 && right < s.length && s[left] === s[right]) {
            count++;
            left--;
            right++;
        }
    }
    return count;
}
