class Solution {
    public int bestValue(int[][] items, int capacity) {
        int[] best = new int[capacity + 1];
        for (int[] item : items) {
            int weight = item[0], value = item[1];
            // Downwards, so that best[room - weight] does not hold this item yet.
            for (int room = capacity; room >= weight; room--) {
                best[room] = Math.max(best[room], best[room - weight] + value);
            }
        }
        return best[capacity];
    }
}
