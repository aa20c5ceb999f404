function solveNQueens(n: number): string[][] {
    const boards: string[][] = [];
    const rows: string[] = [];
    const columns = new Array<boolean>(n).fill(false);
    const falling = new Array<boolean>(2 * n).fill(false);
    const rising = new Array<boolean>(2 * n).fill(false);
    function place(row: number): void {
        if (row === n) {
            boards.push([...rows]);
            return;
        }
        for (let column = 0; column < n; column++) {
            // Each of these is constant along a diagonal. Adding n keeps the index positive.
            const down = row - column + n;
            const up = row + column;
            if (columns[column] || falling[down] || rising[up]) continue;
            columns[column] = falling[down] = rising[up] = true;
            rows.push(".".repeat(column) + "Q" + ".".repeat(n - 1 - column));
            place(row + 1);
            rows.pop();
            columns[column] = falling[down] = rising[up] = false;
        }
    }
    place(0);
    return boards;
}
