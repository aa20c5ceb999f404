class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int maximumSafenessFactor(List<List<Integer>> grid) {
        int rows = grid.size(), cols = rows;
        int[][] clearance = new int[rows][cols];
        for (int[] line : clearance) Arrays.fill(line, -1);
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid.get(row).get(col) == 0) continue;
                clearance[row][col] = 0;
                queue.add(new int[] {row, col});
            }
        }
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (clearance[r][c] >= 0) continue;
                clearance[r][c] = clearance[row][col] + 1;
                queue.add(new int[] {r, c});
            }
        }

        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        // The safest comes out first.
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(b[0], a[0]));
        heap.add(new int[] {clearance[0][0], 0, 0});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int safety = top[0], row = top[1], col = top[2];
            if (row == rows - 1 && col == cols - 1) return safety;
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (seen[r][c]) continue;
                seen[r][c] = true;
                heap.add(new int[] {Math.min(safety, clearance[r][c]), r, c});
            }
        }
        return 0;
    }
}
