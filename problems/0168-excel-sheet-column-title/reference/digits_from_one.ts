function convertToTitle(columnNumber: number): string {
    let name = "";
    while (columnNumber > 0) {
        columnNumber--; // There is no digit for zero.
        name = String.fromCharCode(65 + (columnNumber % 26)) + name;
        columnNumber = Math.floor(columnNumber / 26);
    }
    return name;
}
