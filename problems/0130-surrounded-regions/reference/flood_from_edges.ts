const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function solve(board: string[][]): void {
    const rows = board.length;
    const cols = board[0].length;
    const stack: number[][] = [];
    for (let row = 0; row < rows; row++) stack.push([row, 0], [row, cols - 1]);
    for (let col = 0; col < cols; col++) stack.push([0, col], [rows - 1, col]);
    while (stack.length > 0) {
        const [row, col] = stack.pop()!;
        if (board[row][col] !== "O") continue;
        board[row][col] = "S"; // Safe, and so not visited again.
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            stack.push([r, c]);
        }
    }
    for (const line of board) {
        for (let col = 0; col < cols; col++) line[col] = line[col] === "S" ? "O" : "X";
    }
}
