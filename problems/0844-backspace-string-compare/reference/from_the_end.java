class Solution {
    public boolean backspaceCompare(String s, String t) {
        for (int i = s.length(), j = t.length();;) {
            i = survivor(s, i - 1);
            j = survivor(t, j - 1);
            if (i < 0 || j < 0) return i == j;
            if (s.charAt(i) != t.charAt(j)) return false;
        }
    }

    // The last index up to `at` whose letter is not erased, or -1.
    private int survivor(String text, int at) {
        for (int owed = 0; at >= 0 && (text.charAt(at) == '#' || owed > 0); at--) {
            owed += text.charAt(at) == '#' ? 1 : -1;
        }
        return at;
    }
}
