function gameOfLife(board: number[][]): void {
    const [rows, columns] = [board.length, board[0].length];
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
            let neighbours = -board[r][c]; // The block includes the cell itself.
            for (let i = Math.max(r - 1, 0); i < Math.min(r + 2, rows); i++) {
                for (let j = Math.max(c - 1, 0); j < Math.min(c + 2, columns); j++) {
                    neighbours += board[i][j] & 1;
                }
            }
            if (neighbours === 3 || (neighbours === 2 && board[r][c] === 1)) {
                board[r][c] |= 2; // The new state goes in the second bit.
            }
        }
    }
    for (const row of board) {
        for (let c = 0; c < columns; c++) row[c] >>= 1;
    }
}
