function minPathSum(grid: number[][]): number {
    // The only way in from outside the grid is down into the first cell.
    const best = new Array<number>(grid[0].length).fill(Infinity);
    best[0] = 0;
    for (const row of grid) {
        let fromLeft = Infinity;
        for (let c = 0; c < row.length; c++) {
            best[c] = Math.min(best[c], fromLeft) + row[c];
            fromLeft = best[c];
        }
    }
    return best[best.length - 1];
}
