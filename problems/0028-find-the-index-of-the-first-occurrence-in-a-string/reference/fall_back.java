class Solution {
    public int strStr(String haystack, String needle) {
        int[] border = new int[needle.length()];
        for (int at = 1; at < needle.length(); at++) {
            border[at] = advance(needle, border, border[at - 1], needle.charAt(at));
        }
        int matched = 0;
        for (int end = 0; end < haystack.length(); end++) {
            matched = advance(needle, border, matched, haystack.charAt(end));
            if (matched == needle.length()) {
                return end + 1 - matched;
            }
        }
        return -1;
    }

    // How much of the needle matches after one more letter.
    private int advance(String needle, int[] border, int matched, char letter) {
        while (matched > 0 && needle.charAt(matched) != letter) {
            matched = border[matched - 1];
        }
        return needle.charAt(matched) == letter ? matched + 1 : 0;
    }
}
