function transpose(matrix: number[][]): number[][] {
    // The answer has a row for each column.
    return matrix[0].map((_, col) => matrix.map((row) => row[col]));
}
