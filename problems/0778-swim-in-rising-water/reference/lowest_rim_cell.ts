const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function swimInWater(grid: number[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    const rim = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
    rim.enqueue([grid[0][0], 0, 0]);
    const seen = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    seen[0][0] = true;
    let time = 0;
    while (true) {
        const [height, row, col] = rim.dequeue()!;
        time = Math.max(time, height); // The water never falls again.
        if (row === rows - 1 && col === cols - 1) return time;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (seen[r][c]) continue;
            seen[r][c] = true;
            rim.enqueue([grid[r][c], r, c]);
        }
    }
}
