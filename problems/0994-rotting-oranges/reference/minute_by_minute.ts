const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function orangesRotting(grid: number[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    let queue: number[][] = [];
    let fresh = 0;
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (grid[row][col] === 1) fresh++;
            if (grid[row][col] === 2) queue.push([row, col]);
        }
    }
    let minutes = 0;
    // Testing fresh avoids a last minute in which nothing rots.
    while (fresh > 0 && queue.length > 0) {
        minutes++;
        const level = queue;
        queue = [];
        for (const [row, col] of level) {
            for (const [dr, dc] of DIRECTIONS) {
                const r = row + dr;
                const c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] !== 1) continue;
                grid[r][c] = 2;
                fresh--;
                queue.push([r, c]);
            }
        }
    }
    return fresh > 0 ? -1 : minutes;
}
