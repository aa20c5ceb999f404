class Solution {
    public int lengthOfLongestSubstring(String s) {
        Set<Character> window = new HashSet<>();
        int start = 0, best = 0;
        for (char character : s.toCharArray()) {
            // Shrink until the earlier copy has left.
            while (window.contains(character)) {
                window.remove(s.charAt(start++));
            }
            window.add(character);
            best = Math.max(best, window.size());
        }
        return best;
    }
}
