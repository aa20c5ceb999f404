class Solution {
    public int numDistinct(String s, String t) {
        // A count that overflows never contributes to the answer, which fits.
        int[] ways = new int[t.length() + 1];
        ways[0] = 1;
        for (char letter : s.toCharArray()) {
            // Going backwards stops one letter from filling two places of t.
            for (int at = t.length() - 1; at >= 0; at--) {
                if (letter == t.charAt(at)) ways[at + 1] += ways[at];
            }
        }
        return ways[t.length()];
    }
}
