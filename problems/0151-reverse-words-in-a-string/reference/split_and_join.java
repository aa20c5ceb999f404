class Solution {
    public String reverseWords(String s) {
        // Trim first, or a leading space gives an empty word.
        List<String> words = Arrays.asList(s.trim().split(" +"));
        Collections.reverse(words);
        return String.join(" ", words);
    }
}
