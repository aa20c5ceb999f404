const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function updateMatrix(mat: number[][]): number[][] {
    const rows = mat.length;
    const cols = mat[0].length;
    const distance = Array.from({ length: rows }, () => new Array<number>(cols).fill(-1));
    const queue: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (mat[row][col] !== 0) continue;
            distance[row][col] = 0;
            queue.push([row, col]);
        }
    }
    // The loop also reaches what is pushed while it runs.
    for (const [row, col] of queue) {
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (distance[r][c] >= 0) continue; // The first visit is from the nearest zero.
            distance[r][c] = distance[row][col] + 1;
            queue.push([r, c]);
        }
    }
    return distance;
}
