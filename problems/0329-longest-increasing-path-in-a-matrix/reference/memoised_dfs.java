class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int longestIncreasingPath(int[][] matrix) {
        // A real length is at least 1, so 0 means not known yet.
        int[][] lengths = new int[matrix.length][matrix[0].length];
        int best = 0;
        for (int r = 0; r < matrix.length; r++) {
            for (int c = 0; c < matrix[0].length; c++)
                best = Math.max(best, longest(matrix, lengths, r, c));
        }
        return best;
    }

    private int longest(int[][] matrix, int[][] lengths, int r, int c) {
        if (lengths[r][c] == 0) {
            int onward = 0;
            for (int[] step : STEPS) {
                int y = r + step[0], x = c + step[1];
                boolean inside = y >= 0 && y < matrix.length && x >= 0 && x < matrix[0].length;
                if (inside && matrix[y][x] > matrix[r][c])
                    onward = Math.max(onward, longest(matrix, lengths, y, x));
            }
            lengths[r][c] = onward + 1;
        }
        return lengths[r][c];
    }
}
