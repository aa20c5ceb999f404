const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function minimumSeconds(land: string[][]): number {
    const rows = land.length;
    const cols = land[0].length;
    const floods = floodTimes(land);
    const seen = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    const queue: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            seen[row][col] = land[row][col] === "S";
            if (seen[row][col]) queue.push([row, col, 0]);
        }
    }
    // The loop also reaches what is pushed while it runs.
    for (const [row, col, seconds] of queue) {
        if (land[row][col] === "D") return seconds;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (land[r][c] === "X" || seen[r][c]) continue;
            if (seconds + 1 >= floods[r][c]) continue; // A tie with the water drowns you.
            seen[r][c] = true;
            queue.push([r, c, seconds + 1]);
        }
    }
    return -1;
}

function floodTimes(land: string[][]): number[][] {
    const rows = land.length;
    const cols = land[0].length;
    const floods = Array.from({ length: rows }, () => new Array<number>(cols).fill(Infinity));
    const queue: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (land[row][col] !== "*") continue;
            floods[row][col] = 0;
            queue.push([row, col]);
        }
    }
    // The loop also reaches what is pushed while it runs.
    for (const [row, col] of queue) {
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (land[r][c] === "X" || land[r][c] === "D" || floods[r][c] !== Infinity) continue;
            floods[r][c] = floods[row][col] + 1;
            queue.push([r, c]);
        }
    }
    return floods;
}
