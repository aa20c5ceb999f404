class Solution {
    public String removeStars(String s) {
        // The builder is a stack, whose top is the nearest letter that has not been removed.
        StringBuilder kept = new StringBuilder();
        for (char symbol : s.toCharArray()) {
            if (symbol == '*')
                kept.setLength(kept.length() - 1);
            else
                kept.append(symbol);
        }
        return kept.toString();
    }
}
