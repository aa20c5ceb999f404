class Solution {
    private static final int[][] JUMPS = {
        {1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};

    public int minKnightMoves(int x, int y) {
        // The board is symmetric. Everything is shifted by the margin of 2.
        int goalCol = Math.abs(x) + 2, goalRow = Math.abs(y) + 2;
        boolean[][] seen = new boolean[goalCol + 3][goalRow + 3];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {2, 2, 0});
        while (true) {
            int[] at = queue.poll();
            if (at[0] == goalCol && at[1] == goalRow) return at[2];
            for (int[] jump : JUMPS) {
                int c = at[0] + jump[0], r = at[1] + jump[1];
                if (c < 0 || c >= seen.length || r < 0 || r >= seen[0].length || seen[c][r])
                    continue;
                seen[c][r] = true;
                queue.add(new int[] {c, r, at[2] + 1});
            }
        }
    }
}
