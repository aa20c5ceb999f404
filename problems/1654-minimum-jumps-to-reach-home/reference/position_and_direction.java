class Solution {
    public int minimumJumps(int[] forbidden, int a, int b, int x) {
        int limit = Math.max(x, Arrays.stream(forbidden).max().getAsInt()) + a + b;
        // Forbidden or queued states. The second index is 1 after a backward jump.
        boolean[][] closed = new boolean[limit + 1][2];
        for (int at : forbidden) closed[at][0] = closed[at][1] = true;
        closed[0][0] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int position = front[0], cameBack = front[1], jumps = front[2];
            if (position == x) return jumps;
            int ahead = position + a;
            if (ahead <= limit && !closed[ahead][0]) {
                closed[ahead][0] = true;
                queue.add(new int[] {ahead, 0, jumps + 1});
            }
            int behind = position - b;
            if (cameBack == 0 && behind >= 0 && !closed[behind][1]) {
                closed[behind][1] = true;
                queue.add(new int[] {behind, 1, jumps + 1});
            }
        }
        return -1;
    }
}
