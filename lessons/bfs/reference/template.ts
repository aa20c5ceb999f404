function distances(grid: number[][]): number[][] {
    const steps = grid.map((row) => row.map(() => -1));
    steps[0][0] = 0;
    const queue = [[0, 0]];
    // The loop also visits what is pushed meanwhile, so nothing need be shifted off.
    for (const [row, column] of queue) {
        for (const [down, across] of [
            [-1, 0],
            [1, 0],
            [0, -1],
            [0, 1],
        ]) {
            const [r, c] = [row + down, column + across];
            if (grid[r]?.[c] === 0 && steps[r][c] < 0) {
                steps[r][c] = steps[row][column] + 1; // Marked as it is added.
                queue.push([r, c]);
            }
        }
    }
    return steps;
}
