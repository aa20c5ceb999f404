const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function minimumObstacles(grid: number[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    const removed = Array.from({ length: rows }, () => new Array<number>(cols).fill(Infinity));
    removed[0][0] = 0;
    const queue = new Deque<number[]>();
    queue.pushBack([0, 0]);
    while (!queue.isEmpty()) {
        const [row, col] = queue.popFront()!;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const cost = removed[row][col] + grid[r][c];
            if (cost >= removed[r][c]) continue;
            removed[r][c] = cost;
            if (grid[r][c] === 0) {
                queue.pushFront([r, c]); // It is as cheap as anything that waits.
            } else {
                queue.pushBack([r, c]);
            }
        }
    }
    return removed[rows - 1][cols - 1];
}
