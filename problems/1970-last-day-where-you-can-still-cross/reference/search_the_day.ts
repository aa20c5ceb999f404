const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function latestDayToCross(row: number, col: number, cells: number[][]): number {
    const floodsOn = Array.from({ length: row }, () => new Array<number>(col).fill(0));
    for (let i = 0; i < row * col; i++) floodsOn[cells[i][0] - 1][cells[i][1] - 1] = i + 1;
    let possible = 0; // All land.
    let impossible = row * col; // All water.
    while (impossible - possible > 1) {
        const day = (possible + impossible) >> 1;
        if (canCross(floodsOn, day)) {
            possible = day;
        } else {
            impossible = day;
        }
    }
    return possible;
}

function canCross(floodsOn: number[][], day: number): boolean {
    const rows = floodsOn.length;
    const cols = floodsOn[0].length;
    const seen = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    const queue: number[][] = [];
    for (let col = 0; col < cols; col++) {
        seen[0][col] = true;
        if (floodsOn[0][col] > day) queue.push([0, col]);
    }
    // The loop also reaches what is pushed while it runs.
    for (const [row, col] of queue) {
        if (row === rows - 1) return true;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (seen[r][c] || floodsOn[r][c] <= day) continue;
            seen[r][c] = true;
            queue.push([r, c]);
        }
    }
    return false;
}
