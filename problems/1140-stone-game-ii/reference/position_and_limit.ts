function stoneGameII(piles: number[]): number {
    const n = piles.length;
    const suffix = [...piles];
    for (let i = n - 2; i >= 0; i--) suffix[i] += suffix[i + 1];
    const memo = piles.map(() => new Array<number>(n).fill(0));
    function most(start: number, m: number): number {
        if (start + 2 * m >= n) return suffix[start];
        if (memo[start][m] > 0) return memo[start][m];
        for (let x = 1; x <= 2 * m; x++) {
            // The mover gets whatever the opponent does not.
            const own = suffix[start] - most(start + x, Math.max(m, x));
            memo[start][m] = Math.max(memo[start][m], own);
        }
        return memo[start][m];
    }
    return most(0, 1);
}
