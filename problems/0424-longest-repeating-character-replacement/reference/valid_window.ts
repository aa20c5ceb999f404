function characterReplacement(s: string, k: number): number {
    const slot = (index: number) => s.charCodeAt(index) - "A".charCodeAt(0);
    const counts = new Array<number>(26).fill(0);
    let start = 0;
    let best = 0;
    for (let end = 0; end < s.length; end++) {
        counts[slot(end)]++;
        // Everything but the most common letter must be changed.
        while (end - start + 1 - Math.max(...counts) > k) counts[slot(start++)]--;
        best = Math.max(best, end - start + 1);
    }
    return best;
}
