class Solution {
    public boolean isMatch(String s, String p) {
        int n = s.length();
        boolean[] matches = new boolean[n + 1]; // Whether the pattern so far matches i letters.
        matches[0] = true;
        for (char symbol : p.toCharArray()) {
            if (symbol == '*') {
                for (int i = 1; i <= n; i++) matches[i] |= matches[i - 1];
                continue;
            }
            for (int i = n; i > 0; i--) { // Downwards, so that it reads the old row.
                matches[i] = matches[i - 1] && (symbol == '?' || symbol == s.charAt(i - 1));
            }
            matches[0] = false;
        }
        return matches[n];
    }
}
