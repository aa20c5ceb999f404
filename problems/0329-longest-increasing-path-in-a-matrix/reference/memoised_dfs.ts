function longestIncreasingPath(matrix: number[][]): number {
    const rows = matrix.length,
        columns = matrix[0].length;
    const steps = [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
    ];
    // A real length is at least 1, so 0 means not known yet.
    const lengths = matrix.map((row) => row.map(() => 0));

    function longest(r: number, c: number): number {
        if (lengths[r][c] === 0) {
            let onward = 0;
            for (const [down, right] of steps) {
                const y = r + down,
                    x = c + right;
                if (y >= 0 && y < rows && x >= 0 && x < columns && matrix[y][x] > matrix[r][c]) {
                    onward = Math.max(onward, longest(y, x));
                }
            }
            lengths[r][c] = onward + 1;
        }
        return lengths[r][c];
    }

    let best = 0;
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) best = Math.max(best, longest(r, c));
    }
    return best;
}
