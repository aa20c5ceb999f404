const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function minimumEffortPath(heights: number[][]): number {
    const rows = heights.length;
    const cols = heights[0].length;
    const best = Array.from({ length: rows }, () => new Array<number>(cols).fill(Infinity));
    best[0][0] = 0;
    const heap = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
    heap.enqueue([0, 0, 0]);
    while (!heap.isEmpty()) {
        const [effort, row, col] = heap.dequeue()!;
        if (effort > best[row][col]) continue; // An easier route has been found since.
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const offer = Math.max(effort, Math.abs(heights[r][c] - heights[row][col]));
            if (offer < best[r][c]) {
                best[r][c] = offer;
                heap.enqueue([offer, r, c]);
            }
        }
    }
    return best[rows - 1][cols - 1];
}
