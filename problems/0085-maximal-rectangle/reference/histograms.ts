function maximalRectangle(matrix: string[][]): number {
    // The last height stays 0, and empties the stack.
    const heights = new Array<number>(matrix[0].length + 1).fill(0);
    let largest = 0;
    for (const row of matrix) {
        row.forEach((cell, col) => (heights[col] = cell === "1" ? heights[col] + 1 : 0));
        const stack: number[] = [];
        for (let col = 0; col < heights.length; col++) {
            while (stack.length > 0 && heights[stack.at(-1)!] >= heights[col]) {
                const top = heights[stack.pop()!];
                largest = Math.max(largest, top * (col - (stack.at(-1) ?? -1) - 1));
            }
            stack.push(col);
        }
    }
    return largest;
}
