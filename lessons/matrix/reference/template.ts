function diagonalSums(grid: number[][]): number[] {
    const [rows, columns] = [grid.length, grid[0].length];
    const sums: number[] = new Array(rows + columns - 1).fill(0);
    for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
            sums[row + column] += grid[row][column]; // One diagonal has one such sum.
        }
    }
    return sums;
}
