const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function minCost(grid: number[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    const done = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    const queue = new Deque<number[]>();
    queue.pushBack([0, 0, 0]);
    while (!queue.isEmpty()) {
        const [row, col, cost] = queue.popFront()!;
        if (row === rows - 1 && col === cols - 1) return cost;
        if (done[row][col]) continue; // A cell is final only when it leaves the deque.
        done[row][col] = true;
        // The directions are in the arrows' order: right, left, down, up.
        for (let i = 0; i < 4; i++) {
            const r = row + DIRECTIONS[i][0];
            const c = col + DIRECTIONS[i][1];
            if (r < 0 || r >= rows || c < 0 || c >= cols || done[r][c]) continue;
            if (grid[row][col] === i + 1) {
                queue.pushFront([r, c, cost]);
            } else {
                queue.pushBack([r, c, cost + 1]);
            }
        }
    }
    return -1;
}
