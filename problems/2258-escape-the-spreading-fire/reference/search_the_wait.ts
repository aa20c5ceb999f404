const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function maximumMinutes(grid: number[][]): number {
    const burns = burningTimes(grid);
    let safe = -1;
    let fatal = grid.length * grid[0].length; // By then, the fire has gone wherever it can.
    if (escapes(grid, burns, fatal)) return 1000000000;
    while (fatal - safe > 1) {
        const wait = (safe + fatal) >> 1;
        if (escapes(grid, burns, wait)) {
            safe = wait;
        } else {
            fatal = wait;
        }
    }
    return safe;
}

function burningTimes(grid: number[][]): number[][] {
    const rows = grid.length;
    const cols = grid[0].length;
    const burns = Array.from({ length: rows }, () => new Array<number>(cols).fill(Infinity));
    const queue: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (grid[row][col] !== 1) continue;
            burns[row][col] = 0;
            queue.push([row, col]);
        }
    }
    // The loop also reaches what is pushed while it runs.
    for (const [row, col] of queue) {
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] !== 0 || burns[r][c] !== Infinity) continue;
            burns[r][c] = burns[row][col] + 1;
            queue.push([r, c]);
        }
    }
    return burns;
}

function escapes(grid: number[][], burns: number[][], wait: number): boolean {
    const rows = grid.length;
    const cols = grid[0].length;
    const seen = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    seen[0][0] = true;
    const queue: number[][] = [];
    queue.push([0, 0, wait]);
    // The loop also reaches what is pushed while it runs.
    for (const [row, col, minute] of queue) {
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            // A tie with the fire is allowed only at the safehouse.
            if (r === rows - 1 && c === cols - 1) return minute + 1 <= burns[r][c];
            if (grid[r][c] !== 0 || seen[r][c] || minute + 1 >= burns[r][c]) continue;
            seen[r][c] = true;
            queue.push([r, c, minute + 1]);
        }
    }
    return false;
}
