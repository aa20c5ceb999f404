class Solution {
    public int minExtraChar(String s, String[] dictionary) {
        Set<String> words = new HashSet<>(List.of(dictionary));
        int n = s.length();
        int[] extra = new int[n + 1]; // extra[i] is the answer for the suffix from i.
        for (int start = n - 1; start >= 0; start--) {
            extra[start] = 1 + extra[start + 1];
            for (int end = start + 1; end <= n; end++) {
                if (words.contains(s.substring(start, end))) {
                    extra[start] = Math.min(extra[start], extra[end]);
                }
            }
        }
        return extra[0];
    }
}
