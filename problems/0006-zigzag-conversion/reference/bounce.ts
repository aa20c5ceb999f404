function convert(s: string, numRows: number): string {
    if (numRows === 1) return s; // There is nowhere to turn.
    const rows = new Array<string>(numRows).fill("");
    let row = 0;
    let step = 1;
    for (const symbol of s) {
        rows[row] += symbol;
        row += step;
        if (row === 0 || row === numRows - 1) step = -step;
    }
    return rows.join("");
}
