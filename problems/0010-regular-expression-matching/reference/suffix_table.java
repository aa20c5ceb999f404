class Solution {
    public boolean isMatch(String s, String p) {
        int m = s.length(), n = p.length();
        // matches[i][j] says whether the text from i matches the pattern from j.
        boolean[][] matches = new boolean[m + 1][n + 1];
        matches[m][n] = true;
        for (int i = m; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                boolean takesLetter = i < m && (p.charAt(j) == '.' || p.charAt(j) == s.charAt(i));
                if (j + 1 < n && p.charAt(j + 1) == '*') {
                    // Skip the starred item, or let it take one letter and stay available.
                    matches[i][j] = matches[i][j + 2] || (takesLetter && matches[i + 1][j]);
                } else {
                    matches[i][j] = takesLetter && matches[i + 1][j + 1];
                }
            }
        }
        return matches[0][0];
    }
}
