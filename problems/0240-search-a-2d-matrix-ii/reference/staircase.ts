function searchMatrix(matrix: number[][], target: number): boolean {
    let [row, col] = [0, matrix[0].length - 1];
    while (row < matrix.length && col >= 0) {
        if (matrix[row][col] === target) return true;
        // Too large rules out the column, and too small the row.
        if (matrix[row][col] > target) col--;
        else row++;
    }
    return false;
}
