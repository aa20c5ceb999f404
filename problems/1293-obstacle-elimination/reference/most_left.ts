const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function shortestPath(grid: number[][], k: number): number {
    const rows = grid.length;
    const cols = grid[0].length;
    const mostLeft = Array.from({ length: rows }, () => new Array<number>(cols).fill(-1));
    mostLeft[0][0] = k;
    const queue: number[][] = [];
    queue.push([0, 0, k, 0]);
    // The loop also reaches what is pushed while it runs.
    for (const [row, col, left, steps] of queue) {
        if (row === rows - 1 && col === cols - 1) return steps;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const after = left - grid[r][c];
            // A later arrival is of use only with more removals left.
            if (after <= mostLeft[r][c]) continue;
            mostLeft[r][c] = after;
            queue.push([r, c, after, steps + 1]);
        }
    }
    return -1;
}
