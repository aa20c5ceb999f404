class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int latestDayToCross(int row, int col, int[][] cells) {
        int[][] floodsOn = new int[row][col];
        for (int i = 0; i < row * col; i++) floodsOn[cells[i][0] - 1][cells[i][1] - 1] = i + 1;
        int possible = 0; // All land.
        int impossible = row * col; // All water.
        while (impossible - possible > 1) {
            int day = (possible + impossible) / 2;
            if (canCross(floodsOn, day)) {
                possible = day;
            } else {
                impossible = day;
            }
        }
        return possible;
    }

    private boolean canCross(int[][] floodsOn, int day) {
        int rows = floodsOn.length, cols = floodsOn[0].length;
        boolean[][] seen = new boolean[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int col = 0; col < cols; col++) {
            seen[0][col] = true;
            if (floodsOn[0][col] > day) queue.add(new int[] {0, col});
        }
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1];
            if (row == rows - 1) return true;
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (seen[r][c] || floodsOn[r][c] <= day) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c});
            }
        }
        return false;
    }
}
