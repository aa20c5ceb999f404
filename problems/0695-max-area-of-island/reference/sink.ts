function maxAreaOfIsland(grid: number[][]): number {
    const rows = grid.length;
    const cols = grid[0].length;
    function sink(row: number, col: number): number {
        if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] === 0) return 0;
        grid[row][col] = 0; // First, or a neighbour would count this cell again.
        return (
            1 + sink(row + 1, col) + sink(row - 1, col) + sink(row, col + 1) + sink(row, col - 1)
        );
    }
    let largest = 0;
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            largest = Math.max(largest, sink(row, col));
        }
    }
    return largest;
}
