function rotate(matrix: number[][]): void {
    matrix.reverse();
    for (let r = 0; r < matrix.length; r++) {
        // Only below the diagonal, or each pair is swapped twice.
        for (let c = 0; c < r; c++) {
            [matrix[r][c], matrix[c][r]] = [matrix[c][r], matrix[r][c]];
        }
    }
}
