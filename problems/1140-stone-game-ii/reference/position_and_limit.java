class Solution {
    public int stoneGameII(int[] piles) {
        int n = piles.length;
        int[] suffix = piles.clone();
        for (int i = n - 2; i >= 0; i--) suffix[i] += suffix[i + 1];
        return most(0, 1, suffix, new int[n][n]);
    }

    private int most(int start, int m, int[] suffix, int[][] memo) {
        if (start + 2 * m >= suffix.length) return suffix[start];
        if (memo[start][m] > 0) return memo[start][m];
        for (int x = 1; x <= 2 * m; x++) {
            // The mover gets whatever the opponent does not.
            int own = suffix[start] - most(start + x, Math.max(m, x), suffix, memo);
            memo[start][m] = Math.max(memo[start][m], own);
        }
        return memo[start][m];
    }
}
