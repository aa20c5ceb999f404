function isValidSudoku(board: string[][]): boolean {
    const nineSets = () => Array.from({ length: 9 }, () => new Set<string>());
    const [rows, columns, boxes] = [nineSets(), nineSets(), nineSets()];
    for (let row = 0; row < 9; row++) {
        for (let column = 0; column < 9; column++) {
            const digit = board[row][column];
            if (digit === ".") continue;
            // The boxes are numbered 0 to 8, in reading order.
            const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
            for (const seen of [rows[row], columns[column], boxes[box]]) {
                if (seen.has(digit)) return false;
                seen.add(digit);
            }
        }
    }
    return true;
}
