const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function shortestBridge(grid: number[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    const stack: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (grid[row][col] === 1 && stack.length === 0) {
                grid[row][col] = 2; // A 2 marks a cell as visited.
                stack.push([row, col]);
            }
        }
    }
    const queue: number[][] = [];
    while (stack.length > 0) {
        const [row, col] = stack.pop()!;
        queue.push([row, col, 0]); // The bridge may start anywhere on the island.
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] !== 1) continue;
            grid[r][c] = 2;
            stack.push([r, c]);
        }
    }

    // The loop also reaches what is pushed while it runs.
    for (const [row, col, filled] of queue) {
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] === 1) return filled;
            if (grid[r][c] === 2) continue;
            grid[r][c] = 2;
            queue.push([r, c, filled + 1]);
        }
    }
    return -1;
}
