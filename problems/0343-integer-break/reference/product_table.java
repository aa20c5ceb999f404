class Solution {
    public int integerBreak(int n) {
        int[] best = new int[n + 1]; // The greatest product of at least two parts.
        for (int total = 2; total <= n; total++) {
            for (int first = 1; first < total; first++) {
                int rest = total - first;
                best[total] = Math.max(best[total], first * Math.max(rest, best[rest]));
            }
        }
        return best[n];
    }
}
