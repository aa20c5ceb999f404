const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function shortestPathAllKeys(grid: string[]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    let allKeys = 0;
    const seen = grid.map((line) => Array.from(line, () => new Set<number>()));
    const queue: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            const cell = grid[row][col];
            if (cell === "@") queue.push([row, col, 0, 0]);
            if (cell >= "a" && cell <= "f") allKeys |= 1 << "abcdef".indexOf(cell);
        }
    }
    // The loop also reaches what is pushed while it runs.
    for (const [row, col, keys, steps] of queue) {
        if (keys === allKeys) return steps;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const cell = grid[r][c];
            if (cell === "#") continue;
            if (cell >= "A" && cell <= "F" && (keys & (1 << "ABCDEF".indexOf(cell))) === 0)
                continue;
            let held = keys;
            if (cell >= "a" && cell <= "f") held |= 1 << "abcdef".indexOf(cell);
            if (seen[r][c].has(held)) continue; // With other keys, a cell is a new state.
            seen[r][c].add(held);
            queue.push([r, c, held, steps + 1]);
        }
    }
    return -1;
}
