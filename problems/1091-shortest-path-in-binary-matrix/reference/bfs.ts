function shortestPathBinaryMatrix(grid: number[][]): number {
    const n = grid.length;
    if (grid[0][0] === 1) return -1;
    grid[0][0] = 1;
    const queue: number[][] = [];
    queue.push([0, 0, 1]);
    // The loop also reaches what is pushed while it runs.
    for (const [row, col, length] of queue) {
        if (row === n - 1 && col === n - 1) return length;
        for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, n - 1); r++) {
            for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, n - 1); c++) {
                if (grid[r][c] === 1) continue;
                grid[r][c] = 1; // Block it now, so that it is queued only once.
                queue.push([r, c, length + 1]);
            }
        }
    }
    return -1;
}
