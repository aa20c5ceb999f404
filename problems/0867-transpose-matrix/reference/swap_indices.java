class Solution {
    public int[][] transpose(int[][] matrix) {
        int rows = matrix.length, cols = matrix[0].length;
        int[][] result = new int[cols][rows]; // The shape is turned too.
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) result[col][row] = matrix[row][col];
        }
        return result;
    }
}
