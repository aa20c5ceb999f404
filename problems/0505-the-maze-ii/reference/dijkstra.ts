const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function shortestDistance(maze: number[][], start: number[], destination: number[]): number {
    const rows = maze.length;
    const cols = maze[0].length;
    const done = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    const heap = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
    heap.enqueue([0, start[0], start[1]]);
    while (!heap.isEmpty()) {
        const [distance, row, col] = heap.dequeue()!;
        if (row === destination[0] && col === destination[1]) return distance;
        if (done[row][col]) continue; // A place is final only when it leaves the heap.
        done[row][col] = true;
        for (const [dr, dc] of DIRECTIONS) {
            let [r, c, total] = [row, col, distance];
            while (maze[r + dr]?.[c + dc] === 0) {
                r += dr;
                c += dc;
                total++;
            }
            if (!done[r][c]) heap.enqueue([total, r, c]);
        }
    }
    return -1;
}
