class Solution {
    public int minimumTotal(List<List<Integer>> triangle) {
        // The zeros stand for an imaginary row below the last.
        int[] best = new int[triangle.size() + 1];
        for (int r = triangle.size() - 1; r >= 0; r--) {
            for (int at = 0; at <= r; at++)
                best[at] = triangle.get(r).get(at) + Math.min(best[at], best[at + 1]);
        }
        return best[0];
    }
}
