const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function minPushBox(grid: string[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    let [player, box] = [0, 0];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (grid[row][col] === "S") player = row * cols + col;
            if (grid[row][col] === "B") box = row * cols + col;
        }
    }
    const done = Array.from({ length: rows * cols }, () => new Uint8Array(rows * cols));
    const queue = new Deque<number[]>();
    queue.pushBack([
        Math.floor(player / cols),
        player % cols,
        Math.floor(box / cols),
        box % cols,
        0,
    ]);
    while (!queue.isEmpty()) {
        const [row, col, boxRow, boxCol, pushes] = queue.popFront()!;
        if (grid[boxRow][boxCol] === "T") return pushes;
        player = row * cols + col;
        box = boxRow * cols + boxCol;
        if (done[player][box]) continue; // A state is final only when it leaves the deque.
        done[player][box] = 1;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] === "#") continue;
            if (r !== boxRow || c !== boxCol) {
                queue.pushFront([r, c, boxRow, boxCol, pushes]); // Walking is free.
                continue;
            }
            const toRow = 2 * r - row;
            const toCol = 2 * c - col;
            if (toRow < 0 || toRow >= rows || toCol < 0 || toCol >= cols) continue;
            if (grid[toRow][toCol] !== "#") queue.pushBack([r, c, toRow, toCol, pushes + 1]);
        }
    }
    return -1;
}
