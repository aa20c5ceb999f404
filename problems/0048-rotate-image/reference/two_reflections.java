class Solution {
    public void rotate(int[][] matrix) {
        Collections.reverse(Arrays.asList(matrix)); // The list is a view of the rows.
        for (int r = 0; r < matrix.length; r++) {
            for (int c = 0; c < r; c++) { // Only below the diagonal, or each pair is swapped twice.
                int held = matrix[r][c];
                matrix[r][c] = matrix[c][r];
                matrix[c][r] = held;
            }
        }
    }
}
