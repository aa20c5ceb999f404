class Solution {
    public boolean isAlienSorted(String[] words, String order) {
        int[] rank = new int[26];
        for (int i = 0; i < 26; i++) rank[order.charAt(i) - 'a'] = i;
        for (int i = 1; i < words.length; i++) {
            if (!inOrder(words[i - 1], words[i], rank)) return false;
        }
        return true;
    }

    private boolean inOrder(String first, String second, int[] rank) {
        for (int i = 0; i < Math.min(first.length(), second.length()); i++) {
            char a = first.charAt(i), b = second.charAt(i);
            if (a != b) return rank[a - 'a'] < rank[b - 'a'];
        }
        return first.length() <= second.length(); // One is a prefix of the other.
    }
}
