function findAnagrams(s: string, p: string): number[] {
    const missing = new Array<number>(26).fill(0); // The counts of p, less those of the window.
    for (let i = 0; i < p.length; i++) missing[p.charCodeAt(i) - 97]++;
    const starts: number[] = [];
    for (let right = 0; right < s.length; right++) {
        missing[s.charCodeAt(right) - 97]--;
        if (right >= p.length) missing[s.charCodeAt(right - p.length) - 97]++;
        if (missing.every((count) => count === 0)) starts.push(right + 1 - p.length);
    }
    return starts;
}
