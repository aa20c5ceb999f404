class Solution {
    public int minDistance(String word1, String word2) {
        int m = word1.length(), n = word2.length();
        int[] above = new int[n + 1];
        for (int j = 0; j <= n; j++) above[j] = j;
        for (int i = 1; i <= m; i++) {
            int[] row = new int[n + 1];
            row[0] = i;
            for (int j = 1; j <= n; j++) {
                if (word1.charAt(i - 1) == word2.charAt(j - 1)) {
                    row[j] = above[j - 1];
                } else {
                    // The three choices are to change, remove or add a letter.
                    row[j] = 1 + Math.min(above[j - 1], Math.min(above[j], row[j - 1]));
                }
            }
            above = row;
        }
        return above[n];
    }
}
