class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int nearestExit(char[][] maze, int[] entrance) {
        int rows = maze.length, cols = maze[0].length;
        maze[entrance[0]][entrance[1]] = '+'; // We never step into it, so it is never an exit.
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {entrance[0], entrance[1], 0});
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1], steps = front[2];
            for (int[] d : DIRECTIONS) {
                int r = row + d[0], c = col + d[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (maze[r][c] == '+') continue;
                if (r == 0 || r == rows - 1 || c == 0 || c == cols - 1) return steps + 1;
                maze[r][c] = '+';
                queue.add(new int[] {r, c, steps + 1});
            }
        }
        return -1;
    }
}
