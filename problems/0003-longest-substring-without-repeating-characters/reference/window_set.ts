function lengthOfLongestSubstring(s: string): number {
    const window = new Set<string>();
    let start = 0;
    let best = 0;
    for (const character of s) {
        // Shrink until the earlier copy has left.
        while (window.has(character)) window.delete(s[start++]);
        window.add(character);
        best = Math.max(best, window.size);
    }
    return best;
}
