function stoneGame(piles: number[]): boolean {
    const n = piles.length;
    const lead = [...piles]; // lead[right] is the mover's lead on piles[left..right].
    for (let left = n - 1; left >= 0; left--) {
        for (let right = left + 1; right < n; right++) {
            lead[right] = Math.max(piles[left] - lead[right], piles[right] - lead[right - 1]);
        }
    }
    return lead[n - 1] > 0;
}
