function generateMatrix(n: number): number[][] {
    // Every cell starts as n², which is right for the middle one.
    const matrix = Array.from({ length: n }, () => new Array<number>(n).fill(n * n));
    let number = 1;
    for (let low = 0, high = n - 1; low < high; low++, high--) {
        // Each side leaves its last corner to the next.
        for (let col = low; col < high; col++) matrix[low][col] = number++;
        for (let row = low; row < high; row++) matrix[row][high] = number++;
        for (let col = high; col > low; col--) matrix[high][col] = number++;
        for (let row = high; row > low; row--) matrix[row][low] = number++;
    }
    return matrix;
}
