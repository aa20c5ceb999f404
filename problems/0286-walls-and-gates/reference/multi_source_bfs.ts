const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function wallsAndGates(rooms: number[][]): void {
    const rows = rooms.length;
    const cols = rooms[0].length;
    const queue: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (rooms[row][col] === 0) queue.push([row, col]);
        }
    }
    // The loop also reaches what is pushed while it runs.
    for (const [row, col] of queue) {
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (rooms[r][c] !== 2 ** 31 - 1) continue;
            rooms[r][c] = rooms[row][col] + 1; // This also marks it as seen.
            queue.push([r, c]);
        }
    }
}
