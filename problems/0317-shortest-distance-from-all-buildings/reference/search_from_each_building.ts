const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function shortestDistance(grid: number[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    const total = Array.from({ length: rows }, () => new Array<number>(cols).fill(0));
    const arrivals = Array.from({ length: rows }, () => new Array<number>(cols).fill(0));
    let searched = 0;
    for (let top = 0; top < rows; top++) {
        for (let left = 0; left < cols; left++) {
            if (grid[top][left] !== 1) continue;
            const queue: number[][] = [];
            queue.push([top, left, 0]);
            // The loop also reaches what is pushed while it runs.
            for (const [row, col, steps] of queue) {
                for (const [dr, dc] of DIRECTIONS) {
                    const r = row + dr;
                    const c = col + dc;
                    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    // Every earlier search must have been here, and this one must not.
                    if (grid[r][c] !== 0 || arrivals[r][c] !== searched) continue;
                    arrivals[r][c]++;
                    total[r][c] += steps + 1;
                    queue.push([r, c, steps + 1]);
                }
            }
            searched++;
        }
    }
    let best = Infinity;
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (arrivals[row][col] === searched) best = Math.min(best, total[row][col]);
        }
    }
    return best === Infinity ? -1 : best;
}
