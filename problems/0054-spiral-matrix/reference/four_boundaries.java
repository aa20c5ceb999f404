class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        int top = 0, bottom = matrix.length - 1, left = 0, right = matrix[0].length - 1;
        List<Integer> values = new ArrayList<>();
        while (top <= bottom && left <= right) {
            for (int c = left; c <= right; c++) {
                values.add(matrix[top][c]);
            }
            for (int r = top + 1; r <= bottom; r++) {
                values.add(matrix[r][right]);
            }
            if (top < bottom && left < right) { // A single row or column has no way back.
                for (int c = right - 1; c >= left; c--) {
                    values.add(matrix[bottom][c]);
                }
                for (int r = bottom - 1; r > top; r--) {
                    values.add(matrix[r][left]);
                }
            }
            top++;
            bottom--;
            left++;
            right--;
        }
        return values;
    }
}
