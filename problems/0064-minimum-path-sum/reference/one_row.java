class Solution {
    public int minPathSum(int[][] grid) {
        // The only way in from outside the grid is down into the first cell.
        int[] best = new int[grid[0].length];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[0] = 0;
        for (int[] row : grid) {
            int fromLeft = Integer.MAX_VALUE;
            for (int c = 0; c < row.length; c++) {
                best[c] = Math.min(best[c], fromLeft) + row[c];
                fromLeft = best[c];
            }
        }
        return best[best.length - 1];
    }
}
