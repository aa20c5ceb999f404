class WordDictionary {
    private final Map<Character, WordDictionary> children = new HashMap<>();
    private boolean endsWord;

    public void addWord(String word) {
        WordDictionary node = this;
        for (char letter : word.toCharArray()) {
            node = node.children.computeIfAbsent(letter, unused -> new WordDictionary());
        }
        node.endsWord = true;
    }

    public boolean search(String word) {
        return fits(word, 0);
    }

    // Whether the rest of the pattern leads from this node to the end of a word.
    private boolean fits(String pattern, int at) {
        if (at == pattern.length()) {
            return endsWord;
        }
        if (pattern.charAt(at) != '.') {
            WordDictionary child = children.get(pattern.charAt(at));
            return child != null && child.fits(pattern, at + 1);
        }
        for (WordDictionary child : children.values()) {
            if (child.fits(pattern, at + 1)) {
                return true;
            }
        }
        return false;
    }
}
