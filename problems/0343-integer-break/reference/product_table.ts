function integerBreak(n: number): number {
    const best = new Array<number>(n + 1).fill(0); // The greatest product of at least two parts.
    for (let total = 2; total <= n; total++) {
        for (let first = 1; first < total; first++) {
            const rest = total - first;
            best[total] = Math.max(best[total], first * Math.max(rest, best[rest]));
        }
    }
    return best[n];
}
