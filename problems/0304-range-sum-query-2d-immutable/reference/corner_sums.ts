class NumMatrix {
    // sums[r][c] is the total of the first r rows and the first c columns.
    private sums: number[][];

    constructor(matrix: number[][]) {
        const [rows, columns] = [matrix.length, matrix[0].length];
        const sums = Array.from({ length: rows + 1 }, () => new Array<number>(columns + 1).fill(0));
        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < columns; c++) {
                sums[r + 1][c + 1] = matrix[r][c] + sums[r][c + 1] + sums[r + 1][c] - sums[r][c];
            }
        }
        this.sums = sums;
    }

    sumRegion(row1: number, col1: number, row2: number, col2: number): number {
        const [top, bottom] = [this.sums[row1], this.sums[row2 + 1]];
        return bottom[col2 + 1] - top[col2 + 1] - bottom[col1] + top[col1];
    }
}
