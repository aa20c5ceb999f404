class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int n = text2.length();
        int[] above = new int[n + 1];
        for (char letter : text1.toCharArray()) {
            int[] row = new int[n + 1];
            for (int at = 0; at < n; at++) {
                // A match extends the diagonal entry, which uses neither of these two letters.
                row[at + 1] =
                    letter == text2.charAt(at) ? above[at] + 1 : Math.max(above[at + 1], row[at]);
            }
            above = row;
        }
        return above[n];
    }
}
