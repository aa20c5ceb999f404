class Solution {
    private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int shortestDistance(int[][] maze, int[] start, int[] destination) {
        int rows = maze.length, cols = maze[0].length;
        boolean[][] done = new boolean[rows][cols];
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, start[0], start[1]});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int distance = top[0], row = top[1], col = top[2];
            if (row == destination[0] && col == destination[1]) return distance;
            if (done[row][col]) continue; // A place is final only when it leaves the heap.
            done[row][col] = true;
            for (int[] d : DIRECTIONS) {
                int dr = d[0], dc = d[1];
                int r = row, c = col, total = distance;
                while (isEmpty(maze, r + dr, c + dc)) {
                    r += dr;
                    c += dc;
                    total++;
                }
                if (!done[r][c]) heap.add(new int[] {total, r, c});
            }
        }
        return -1;
    }

    private boolean isEmpty(int[][] maze, int r, int c) {
        return r >= 0 && r < maze.length && c >= 0 && c < maze[0].length && maze[r][c] == 0;
    }
}
