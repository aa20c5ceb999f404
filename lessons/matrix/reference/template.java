class Solution {
    public int[] diagonalSums(int[][] grid) {
        int rows = grid.length, columns = grid[0].length;
        int[] sums = new int[rows + columns - 1];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                sums[row + column] += grid[row][column]; // One diagonal has one such sum.
            }
        }
        return sums;
    }
}
