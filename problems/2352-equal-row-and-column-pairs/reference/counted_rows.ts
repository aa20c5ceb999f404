function equalPairs(grid: number[][]): number {
    // An array is compared by its identity, so the key is the row as text.
    const rows = new Map<string, number>();
    for (const row of grid) {
        const key = row.join(",");
        rows.set(key, (rows.get(key) ?? 0) + 1);
    }
    let pairs = 0;
    for (let c = 0; c < grid.length; c++) {
        const column = grid.map((row) => row[c]).join(",");
        pairs += rows.get(column) ?? 0;
    }
    return pairs;
}
