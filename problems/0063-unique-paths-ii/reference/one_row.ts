function uniquePathsWithObstacles(obstacleGrid: number[][]): number {
    const columns = obstacleGrid[0].length;
    const paths = new Array<number>(columns).fill(0);
    paths[0] = 1;
    for (const row of obstacleGrid) {
        for (let c = 0; c < columns; c++) {
            // The entry already holds the paths from above.
            if (row[c] === 1) paths[c] = 0;
            else if (c > 0) paths[c] += paths[c - 1];
        }
    }
    return paths[columns - 1];
}
