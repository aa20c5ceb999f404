class Solution {
    public List<String> generateParenthesis(int n) {
        List<String> found = new ArrayList<>();
        extend(new StringBuilder(), n, 0, found);
        return found;
    }

    // `unused` openers may still be written, and `unclosed` ones wait for a closer.
    private void extend(StringBuilder text, int unused, int unclosed, List<String> found) {
        if (unused == 0 && unclosed == 0) found.add(text.toString());
        if (unused > 0) {
            text.append('(');
            extend(text, unused - 1, unclosed + 1, found);
            text.setLength(text.length() - 1);
        }
        if (unclosed > 0) {
            text.append(')');
            extend(text, unused, unclosed - 1, found);
            text.setLength(text.length() - 1);
        }
    }
}
