class Solution {
    public boolean wordPattern(String pattern, String s) {
        String[] words = s.split(" ");
        if (words.length != pattern.length()) return false;
        Map<Character, String> wordOf = new HashMap<>();
        Map<String, Character> letterOf = new HashMap<>();
        for (int i = 0; i < words.length; i++) {
            char letter = pattern.charAt(i);
            wordOf.putIfAbsent(letter, words[i]);
            letterOf.putIfAbsent(words[i], letter);
            // Fail if either one already had a different partner.
            if (!wordOf.get(letter).equals(words[i]) || letterOf.get(words[i]) != letter)
                return false;
        }
        return true;
    }
}
