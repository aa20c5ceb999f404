function exist(board: string[][], word: string): boolean {
    const rows = board.length;
    const columns = board[0].length;
    function trace(row: number, column: number, index: number): boolean {
        if (row < 0 || row >= rows || column < 0 || column >= columns) return false;
        if (board[row][column] !== word[index]) return false;
        if (index === word.length - 1) return true;
        // No letter matches "#", so the path cannot come back to this cell.
        board[row][column] = "#";
        const found =
            trace(row + 1, column, index + 1) ||
            trace(row - 1, column, index + 1) ||
            trace(row, column + 1, index + 1) ||
            trace(row, column - 1, index + 1);
        board[row][column] = word[index];
        return found;
    }
    return board.some((cells, row) => cells.some((_, column) => trace(row, column, 0)));
}
