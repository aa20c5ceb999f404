const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function maxDistance(grid: number[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    const queue: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (grid[row][col] === 1) queue.push([row, col, 0]);
        }
    }
    let furthest = -1;
    // The loop also reaches what is pushed while it runs.
    for (const [row, col, distance] of queue) {
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] === 1) continue;
            grid[r][c] = 1;
            furthest = distance + 1; // Distances never fall, so the last is the largest.
            queue.push([r, c, furthest]);
        }
    }
    return furthest;
}
