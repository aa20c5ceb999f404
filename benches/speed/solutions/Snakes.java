class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, unreached = 1000000;
        int[] rolls = new int[n * n];
        Arrays.fill(rolls, 1, n * n, unreached);
        Deque<Integer> queue = new ArrayDeque<>(List.of(0));
        while (!queue.isEmpty()) {
            int square = queue.poll();
            for (int next = square + 1; next < Math.min(square + 7, n * n); next++) {
                int level = next / n, step = next % n;
                int jump = board[n - 1 - level][level % 2 == 0 ? step : n - 1 - step];
                int end = jump < 0 ? next : jump - 1;
                if (rolls[end] == unreached) {
                    rolls[end] = rolls[square] + 1;
                    queue.add(end);
                }
            }
        }
        return rolls[n * n - 1] == unreached ? -1 : rolls[n * n - 1];
    }
}
