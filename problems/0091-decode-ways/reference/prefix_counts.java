class Solution {
    public int numDecodings(String s) {
        // Before each digit, ways counts the prefix so far, and shorter the prefix one digit
        // shorter.
        int shorter = 0, ways = 1;
        for (int i = 0; i < s.length(); i++) {
            int pair = i > 0 ? Integer.parseInt(s.substring(i - 1, i + 1)) : 0;
            int alone = s.charAt(i) != '0' ? ways : 0;
            int paired = pair >= 10 && pair <= 26 ? shorter : 0;
            shorter = ways;
            ways = alone + paired;
        }
        return ways;
    }
}
