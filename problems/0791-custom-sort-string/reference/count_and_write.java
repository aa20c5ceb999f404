class Solution {
    public String customSortString(String order, String s) {
        int[] counts = new int[26];
        for (char letter : s.toCharArray()) counts[letter - 'a']++;
        StringBuilder result = new StringBuilder();
        // Going through s afterwards writes whatever is left.
        for (char letter : (order + s).toCharArray()) {
            for (; counts[letter - 'a'] > 0; counts[letter - 'a']--) result.append(letter);
        }
        return result.toString();
    }
}
