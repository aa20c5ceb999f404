class Solution {
    public String mergeAlternately(String word1, String word2) {
        StringBuilder merged = new StringBuilder();
        for (int at = 0; at < Math.max(word1.length(), word2.length()); at++) {
            if (at < word1.length()) {
                merged.append(word1.charAt(at));
            }
            if (at < word2.length()) {
                merged.append(word2.charAt(at));
            }
        }
        return merged.toString();
    }
}
