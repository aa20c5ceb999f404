function solveSudoku(board: string[][]): void {
    // Bit d is set where the digit d is used.
    const [rows, cols, boxes] = [0, 1, 2].map(() => new Array<number>(9).fill(0));
    const box = (row: number, col: number): number => row - (row % 3) + Math.floor(col / 3);
    function toggle(row: number, col: number, digit: number): void {
        rows[row] ^= 1 << digit;
        cols[col] ^= 1 << digit;
        boxes[box(row, col)] ^= 1 << digit;
    }
    function options([row, col]: number[]): number[] {
        const used = rows[row] | cols[col] | boxes[box(row, col)];
        return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !((used >> digit) & 1));
    }
    function solve(empty: number[][]): boolean {
        if (empty.length === 0) return true;
        const counts = empty.map((cell) => options(cell).length);
        const tightest = empty[counts.indexOf(Math.min(...counts))];
        const [row, col] = tightest;
        for (const digit of options(tightest)) {
            board[row][col] = String(digit);
            toggle(row, col, digit);
            if (solve(empty.filter((cell) => cell !== tightest))) return true;
            toggle(row, col, digit);
        }
        return false;
    }
    const blanks: number[][] = [];
    for (let row = 0; row < 9; row++) {
        for (let col = 0; col < 9; col++) {
            if (board[row][col] === ".") blanks.push([row, col]);
            else toggle(row, col, Number(board[row][col]));
        }
    }
    solve(blanks);
}
