class Solution {
    public boolean isInterleave(String s1, String s2, String s3) {
        int m = s1.length(), n = s2.length();
        if (m + n != s3.length()) return false;
        boolean[] reachable = new boolean[n + 1];
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                // Entry j still belongs to row i - 1, while entry j - 1 is already in row i.
                boolean fromA = i > 0 && reachable[j] && s1.charAt(i - 1) == s3.charAt(i + j - 1);
                boolean fromB =
                    j > 0 && reachable[j - 1] && s2.charAt(j - 1) == s3.charAt(i + j - 1);
                reachable[j] = i + j == 0 || fromA || fromB;
            }
        }
        return reachable[n];
    }
}
