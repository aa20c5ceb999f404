function stoneGameIII(stoneValue: number[]): string {
    const n = stoneValue.length;
    const lead = new Array<number>(n + 1).fill(0); // How far the player to move can finish ahead.
    for (let start = n - 1; start >= 0; start--) {
        lead[start] = -Infinity;
        for (let last = start, taken = 0; last < Math.min(start + 3, n); last++) {
            taken += stoneValue[last];
            lead[start] = Math.max(lead[start], taken - lead[last + 1]);
        }
    }
    return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
}
