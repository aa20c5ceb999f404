function spiralOrder(matrix: number[][]): number[] {
    let [top, bottom, left, right] = [0, matrix.length - 1, 0, matrix[0].length - 1];
    const values: number[] = [];
    while (top <= bottom && left <= right) {
        for (let c = left; c <= right; c++) values.push(matrix[top][c]);
        for (let r = top + 1; r <= bottom; r++) values.push(matrix[r][right]);
        // A single row or column has no way back.
        if (top < bottom && left < right) {
            for (let c = right - 1; c >= left; c--) values.push(matrix[bottom][c]);
            for (let r = bottom - 1; r > top; r--) values.push(matrix[r][left]);
        }
        [top, bottom, left, right] = [top + 1, bottom - 1, left + 1, right - 1];
    }
    return values;
}
