function longestShared(a: string, b: string): number {
    // run[i][j] is the length of the longest substring that ends both prefixes.
    const run = Array.from({ length: a.length + 1 }, () => new Array<number>(b.length + 1).fill(0));
    let best = 0;
    for (let i = 1; i <= a.length; i++) {
        for (let j = 1; j <= b.length; j++) {
            if (a[i - 1] === b[j - 1]) {
                run[i][j] = run[i - 1][j - 1] + 1;
                best = Math.max(best, run[i][j]);
            }
        }
    }
    return best;
}
