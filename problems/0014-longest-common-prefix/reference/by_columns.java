class Solution {
    public String longestCommonPrefix(String[] strs) {
        String first = strs[0];
        for (int column = 0; column < first.length(); column++) {
            for (String other : strs) {
                if (column == other.length() || other.charAt(column) != first.charAt(column)) {
                    return first.substring(0, column);
                }
            }
        }
        return first;
    }
}
