class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int trapRainWater(int[][] heightMap) {
        int rows = heightMap.length, cols = heightMap[0].length;
        boolean[][] seen = new boolean[rows][cols];
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                seen[row][col] = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
                if (seen[row][col]) heap.add(new int[] {heightMap[row][col], row, col});
            }
        }

        int volume = 0;
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int level = top[0], row = top[1], col = top[2];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (seen[r][c]) continue;
                seen[r][c] = true;
                // Its water is part of the wall too.
                int surface = Math.max(level, heightMap[r][c]);
                volume += surface - heightMap[r][c];
                heap.add(new int[] {surface, r, c});
            }
        }
        return volume;
    }
}
