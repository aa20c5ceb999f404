class Solution {
    public int cheapestHops(int[] tolls, int reach) {
        int[] best = new int[tolls.length]; // best[i] is the least toll to end on stone i.
        best[0] = tolls[0];
        for (int i = 1; i < tolls.length; i++) {
            best[i] = Integer.MAX_VALUE;
            for (int from = Math.max(0, i - reach); from < i; from++) { // Try each last hop.
                best[i] = Math.min(best[i], best[from] + tolls[i]);
            }
        }
        return best[tolls.length - 1];
    }
}
