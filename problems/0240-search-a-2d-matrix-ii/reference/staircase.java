class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int row = 0, col = matrix[0].length - 1;
        while (row < matrix.length && col >= 0) {
            if (matrix[row][col] == target) return true;
            // Too large rules out the column, and too small the row.
            if (matrix[row][col] > target)
                col--;
            else
                row++;
        }
        return false;
    }
}
