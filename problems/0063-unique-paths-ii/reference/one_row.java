class Solution {
    public int uniquePathsWithObstacles(int[][] obstacleGrid) {
        int columns = obstacleGrid[0].length;
        int[] paths = new int[columns];
        paths[0] = 1;
        for (int[] row : obstacleGrid) {
            for (int c = 0; c < columns; c++) {
                // The entry already holds the paths from above.
                if (row[c] == 1)
                    paths[c] = 0;
                else if (c > 0)
                    paths[c] += paths[c - 1];
            }
        }
        return paths[columns - 1];
    }
}
