class Solution {
    public int longestShared(String a, String b) {
        // run[i][j] is the length of the longest substring that ends both prefixes.
        int[][] run = new int[a.length() + 1][b.length() + 1];
        int best = 0;
        for (int i = 1; i <= a.length(); i++) {
            for (int j = 1; j <= b.length(); j++) {
                if (a.charAt(i - 1) == b.charAt(j - 1)) {
                    run[i][j] = run[i - 1][j - 1] + 1;
                    best = Math.max(best, run[i][j]);
                }
            }
        }
        return best;
    }
}
