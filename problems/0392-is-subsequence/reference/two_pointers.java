class Solution {
    public boolean isSubsequence(String s, String t) {
        int matched = 0;
        for (int at = 0; at < t.length(); at++) {
            // The earliest copy leaves the most of t for the letters still to come.
            if (matched < s.length() && t.charAt(at) == s.charAt(matched)) matched++;
        }
        return matched == s.length();
    }
}
