const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function trapRainWater(heightMap: number[][]): number {
    const rows = heightMap.length;
    const cols = heightMap[0].length;
    const seen = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    const heap = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            seen[row][col] = row === 0 || row === rows - 1 || col === 0 || col === cols - 1;
            if (seen[row][col]) heap.enqueue([heightMap[row][col], row, col]);
        }
    }

    let volume = 0;
    while (!heap.isEmpty()) {
        const [level, row, col] = heap.dequeue()!;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (seen[r][c]) continue;
            seen[r][c] = true;
            // Its water is part of the wall too.
            const surface = Math.max(level, heightMap[r][c]);
            volume += surface - heightMap[r][c];
            heap.enqueue([surface, r, c]);
        }
    }
    return volume;
}
