function getFood(grid: string[][]): number {
    const start = grid.findIndex((row) => row.includes("*"));
    let frontier = [[start, grid[start].indexOf("*")]];
    for (let steps = 1; frontier.length > 0; steps++) {
        const reached: number[][] = [];
        for (const [row, col] of frontier) {
            for (const [r, c] of [
                [row - 1, col],
                [row + 1, col],
                [row, col - 1],
                [row, col + 1],
            ]) {
                if (grid[r]?.[c] === "#") return steps;
                if (grid[r]?.[c] !== "O") continue;
                grid[r][c] = "X"; // Marked now, so that it is queued only once.
                reached.push([r, c]);
            }
        }
        frontier = reached;
    }
    return -1;
}
