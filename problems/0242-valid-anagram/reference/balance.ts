function isAnagram(s: string, t: string): boolean {
    if (s.length !== t.length) return false;
    // How many more of each letter s has than t. The code of "a" is 97.
    const counts: number[] = new Array(26).fill(0);
    for (let i = 0; i < s.length; i++) {
        counts[s.charCodeAt(i) - 97]++;
        counts[t.charCodeAt(i) - 97]--;
    }
    return counts.every((count) => count === 0);
}
