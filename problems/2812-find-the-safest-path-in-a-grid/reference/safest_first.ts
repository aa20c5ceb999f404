const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function maximumSafenessFactor(grid: number[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    const clearance = Array.from({ length: rows }, () => new Array<number>(cols).fill(-1));
    const queue: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (grid[row][col] === 0) continue;
            clearance[row][col] = 0;
            queue.push([row, col]);
        }
    }
    // The loop also reaches what is pushed while it runs.
    for (const [row, col] of queue) {
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (clearance[r][c] >= 0) continue;
            clearance[r][c] = clearance[row][col] + 1;
            queue.push([r, c]);
        }
    }

    const seen = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    seen[0][0] = true;
    // The safest comes out first.
    const heap = new PriorityQueue<number[]>((a, b) => b[0] - a[0]);
    heap.enqueue([clearance[0][0], 0, 0]);
    while (!heap.isEmpty()) {
        const [safety, row, col] = heap.dequeue()!;
        if (row === rows - 1 && col === cols - 1) return safety;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (seen[r][c]) continue;
            seen[r][c] = true;
            heap.enqueue([Math.min(safety, clearance[r][c]), r, c]);
        }
    }
    return 0;
}
