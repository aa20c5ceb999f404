class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int last = n * n;
        // Index 0 is unused, so that an index is a square's number.
        int[] jumps = new int[last + 1];
        for (int height = 0; height < n; height++) {
            for (int i = 0; i < n; i++) {
                int col = height % 2 == 0 ? i : n - 1 - i;
                jumps[height * n + i + 1] = board[n - 1 - height][col];
            }
        }

        boolean[] seen = new boolean[last + 1];
        seen[1] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 0});
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int square = front[0], rolls = front[1];
            if (square == last) return rolls;
            for (int reached = square + 1; reached <= Math.min(square + 6, last); reached++) {
                int end = jumps[reached] == -1 ? reached : jumps[reached];
                if (seen[end]) continue; // Mark where the roll ends, not where the die led.
                seen[end] = true;
                queue.add(new int[] {end, rolls + 1});
            }
        }
        return -1;
    }
}
