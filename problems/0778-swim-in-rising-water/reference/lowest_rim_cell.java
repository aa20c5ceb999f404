class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int swimInWater(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        PriorityQueue<int[]> rim = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        rim.add(new int[] {grid[0][0], 0, 0});
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        int time = 0;
        while (true) {
            int[] lowest = rim.poll();
            int row = lowest[1], col = lowest[2];
            time = Math.max(time, lowest[0]); // The water never falls again.
            if (row == rows - 1 && col == cols - 1) return time;
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (seen[r][c]) continue;
                seen[r][c] = true;
                rim.add(new int[] {grid[r][c], r, c});
            }
        }
    }
}
