class Solution {
    public int maximalSquare(char[][] matrix) {
        // Column c is stored at c + 1, so the first column has a 0 on its left.
        int[] above = new int[matrix[0].length + 1];
        int largest = 0;
        for (char[] row : matrix) {
            int[] here = new int[above.length];
            for (int c = 0; c < row.length; c++) {
                if (row[c] == '1') {
                    here[c + 1] = 1 + Math.min(here[c], Math.min(above[c + 1], above[c]));
                    largest = Math.max(largest, here[c + 1]);
                }
            }
            above = here;
        }
        return largest * largest;
    }
}
