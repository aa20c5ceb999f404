function setZeroes(matrix: number[][]): void {
    const notes = matrix[0]; // A zero here means that the column must be cleared.
    const clearFirst = notes.includes(0);
    for (const row of matrix) {
        for (let c = 0; c < row.length; c++) {
            if (row[c] === 0) notes[c] = 0;
        }
    }
    for (let r = 1; r < matrix.length; r++) {
        const clearRow = matrix[r].includes(0);
        for (let c = 0; c < notes.length; c++) {
            if (clearRow || notes[c] === 0) matrix[r][c] = 0;
        }
    }
    if (clearFirst) notes.fill(0);
}
