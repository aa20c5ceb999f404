const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function numIslands(grid: string[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    let islands = 0;
    for (let top = 0; top < rows; top++) {
        for (let left = 0; left < cols; left++) {
            if (grid[top][left] !== "1") continue;
            islands++;
            grid[top][left] = "0";
            const stack = [[top, left]];
            while (stack.length > 0) {
                const [row, col] = stack.pop()!;
                for (const [dr, dc] of DIRECTIONS) {
                    const r = row + dr;
                    const c = col + dc;
                    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    if (grid[r][c] !== "1") continue;
                    grid[r][c] = "0"; // Sink it now, so that it is pushed only once.
                    stack.push([r, c]);
                }
            }
        }
    }
    return islands;
}
