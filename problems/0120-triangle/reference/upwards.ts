function minimumTotal(triangle: number[][]): number {
    // The zeros stand for an imaginary row below the last.
    const best = new Array<number>(triangle.length + 1).fill(0);
    for (let r = triangle.length - 1; r >= 0; r--) {
        for (let at = 0; at <= r; at++)
            best[at] = triangle[r][at] + Math.min(best[at], best[at + 1]);
    }
    return best[0];
}
