const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function nearestExit(maze: string[][], entrance: number[]): number {
    const rows = maze.length;
    const cols = maze[0].length;
    maze[entrance[0]][entrance[1]] = "+"; // We never step into it, so it is never an exit.
    const queue: number[][] = [];
    queue.push([entrance[0], entrance[1], 0]);
    // The loop also reaches what is pushed while it runs.
    for (const [row, col, steps] of queue) {
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (maze[r][c] === "+") continue;
            if (r === 0 || r === rows - 1 || c === 0 || c === cols - 1) return steps + 1;
            maze[r][c] = "+";
            queue.push([r, c, steps + 1]);
        }
    }
    return -1;
}
