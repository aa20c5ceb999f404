const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function minimumTime(grid: number[][]): number {
    if (grid[0][1] > 1 && grid[1][0] > 1) return -1; // There is nowhere to pass the time.
    const rows = grid.length;
    const cols = grid[0].length;
    const arrival = Array.from({ length: rows }, () => new Array<number>(cols).fill(Infinity));
    arrival[0][0] = 0;
    const heap = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
    heap.enqueue([0, 0, 0]);
    while (!heap.isEmpty()) {
        const [time, row, col] = heap.dequeue()!;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const wait = Math.max(grid[r][c] - (time + 1), 0);
            // Stepping back and forth takes two seconds.
            const then = time + 1 + wait + (wait % 2);
            if (then >= arrival[r][c]) continue;
            arrival[r][c] = then;
            heap.enqueue([then, r, c]);
        }
    }
    return arrival[rows - 1][cols - 1];
}
