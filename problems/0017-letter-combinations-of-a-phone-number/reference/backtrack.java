class Solution {
    private static final String[] KEYS = {"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    public List<String> letterCombinations(String digits) {
        List<String> found = new ArrayList<>();
        spell(digits, 0, new StringBuilder(), found);
        return found;
    }

    private void spell(String digits, int index, StringBuilder word, List<String> found) {
        if (index == digits.length()) {
            found.add(word.toString());
            return;
        }
        for (char letter : KEYS[digits.charAt(index) - '2'].toCharArray()) {
            word.append(letter);
            spell(digits, index + 1, word, found);
            // Free this position for the key's next letter.
            word.setLength(index);
        }
    }
}
