function generate(numRows: number): number[][] {
    const triangle: number[][] = [];
    for (let r = 0; r < numRows; r++) {
        const row = new Array<number>(r + 1).fill(1); // The two ends stay 1.
        for (let col = 1; col < r; col++)
            row[col] = triangle[r - 1][col - 1] + triangle[r - 1][col];
        triangle.push(row);
    }
    return triangle;
}
