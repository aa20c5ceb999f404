function totalNQueens(n: number): number {
    const columns = new Array<boolean>(n).fill(false);
    const falling = new Array<boolean>(2 * n).fill(false);
    const rising = new Array<boolean>(2 * n).fill(false);
    function count(row: number): number {
        if (row === n) return 1;
        let total = 0;
        for (let column = 0; column < n; column++) {
            // Each of these is constant along a diagonal. Adding n keeps the index positive.
            const down = row - column + n;
            const up = row + column;
            if (!(columns[column] || falling[down] || rising[up])) {
                columns[column] = falling[down] = rising[up] = true;
                total += count(row + 1);
                columns[column] = falling[down] = rising[up] = false;
            }
        }
        return total;
    }
    return count(0);
}
