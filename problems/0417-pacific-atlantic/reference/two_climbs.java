class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] pacific = drainsTo(heights, 0, 0);
        boolean[][] atlantic = drainsTo(heights, rows - 1, cols - 1);
        List<List<Integer>> both = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (pacific[row][col] && atlantic[row][col]) both.add(List.of(row, col));
            }
        }
        return both;
    }

    private boolean[][] drainsTo(int[][] heights, int coastRow, int coastCol) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] reached = new boolean[rows][cols];
        Deque<int[]> stack = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                reached[row][col] = row == coastRow || col == coastCol;
                if (reached[row][col]) stack.push(new int[] {row, col});
            }
        }
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int row = cell[0], col = cell[1];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                // We go against the flow, so a step may not go down.
                if (reached[r][c] || heights[r][c] < heights[row][col]) continue;
                reached[r][c] = true;
                stack.push(new int[] {r, c});
            }
        }
        return reached;
    }
}
