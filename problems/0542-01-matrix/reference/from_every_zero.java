class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int[][] updateMatrix(int[][] mat) {
        int rows = mat.length, cols = mat[0].length;
        int[][] distance = new int[rows][cols];
        for (int[] line : distance) Arrays.fill(line, -1);
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (mat[row][col] != 0) continue;
                distance[row][col] = 0;
                queue.add(new int[] {row, col});
            }
        }
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (distance[r][c] >= 0) continue; // The first visit is from the nearest zero.
                distance[r][c] = distance[row][col] + 1;
                queue.add(new int[] {r, c});
            }
        }
        return distance;
    }
}
