function numSquares(n: number): number {
    const fewest = [0];
    for (let total = 1; total <= n; total++) {
        fewest.push(total); // All ones.
        for (let root = 1; root * root <= total; root++) {
            fewest[total] = Math.min(fewest[total], 1 + fewest[total - root * root]);
        }
    }
    return fewest[n];
}
