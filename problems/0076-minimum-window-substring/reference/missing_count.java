class Solution {
    public String minWindow(String s, String t) {
        int[] needed = new int[128]; // Negative for a letter that the window has to spare.
        for (char letter : t.toCharArray()) {
            needed[letter]++;
        }
        int missing = t.length(), start = 0;
        int bestStart = 0, bestLength = s.length() + 1;
        for (int end = 0; end < s.length(); end++) {
            char letter = s.charAt(end);
            if (needed[letter] > 0) {
                missing--;
            }
            needed[letter]--;
            while (missing == 0) {
                if (end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                char leaving = s.charAt(start++);
                needed[leaving]++;
                if (needed[leaving] > 0) {
                    missing++;
                }
            }
        }
        return bestLength > s.length() ? "" : s.substring(bestStart, bestStart + bestLength);
    }
}
