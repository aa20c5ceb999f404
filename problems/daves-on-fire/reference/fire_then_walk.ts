const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function escapeFromFire(grid: string[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    const burns = burningTimes(grid);
    const seen = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    const queue: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            seen[row][col] = grid[row][col] === "D";
            if (seen[row][col]) queue.push([row, col, 0]);
        }
    }
    // The loop also reaches what is pushed while it runs.
    for (const [row, col, minutes] of queue) {
        if (grid[row][col] === "E") return minutes;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] === "#" || seen[r][c]) continue;
            if (minutes + 1 >= burns[r][c]) continue; // A tie is a loss, at the exit too.
            seen[r][c] = true;
            queue.push([r, c, minutes + 1]);
        }
    }
    return -1;
}

function burningTimes(grid: string[][]): number[][] {
    const rows = grid.length;
    const cols = grid[0].length;
    const burns = Array.from({ length: rows }, () => new Array<number>(cols).fill(Infinity));
    const queue: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (grid[row][col] !== "F") continue;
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
            if (grid[r][c] === "#" || burns[r][c] !== Infinity) continue;
            burns[r][c] = burns[row][col] + 1;
            queue.push([r, c]);
        }
    }
    return burns;
}
