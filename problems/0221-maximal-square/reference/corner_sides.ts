function maximalSquare(matrix: string[][]): number {
    // Column c is stored at c + 1, so the first column has a 0 on its left.
    let above = new Array<number>(matrix[0].length + 1).fill(0);
    let largest = 0;
    for (const row of matrix) {
        const here = new Array<number>(above.length).fill(0);
        for (let c = 0; c < row.length; c++) {
            if (row[c] === "1") {
                here[c + 1] = 1 + Math.min(here[c], above[c + 1], above[c]);
                largest = Math.max(largest, here[c + 1]);
            }
        }
        above = here;
    }
    return largest * largest;
}
