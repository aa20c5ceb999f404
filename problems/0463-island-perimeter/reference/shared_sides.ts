function islandPerimeter(grid: number[][]): number {
    let shore = 0;
    for (let row = 0; row < grid.length; row++) {
        for (let col = 0; col < grid[0].length; col++) {
            if (grid[row][col] === 0) continue;
            shore += 4;
            // A shared side is lost by both of its cells.
            if (row > 0 && grid[row - 1][col] === 1) shore -= 2;
            if (col > 0 && grid[row][col - 1] === 1) shore -= 2;
        }
    }
    return shore;
}
