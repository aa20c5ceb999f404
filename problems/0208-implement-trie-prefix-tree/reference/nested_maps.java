class Trie {
    private final Map<Character, Trie> children = new HashMap<>();
    private boolean endsWord;

    public void insert(String word) {
        Trie node = this;
        for (char letter : word.toCharArray()) {
            node = node.children.computeIfAbsent(letter, unused -> new Trie());
        }
        node.endsWord = true;
    }

    public boolean search(String word) {
        Trie node = find(word);
        return node != null && node.endsWord;
    }

    public boolean startsWith(String prefix) {
        return find(prefix) != null;
    }

    // The node that the prefix leads to, or null.
    private Trie find(String prefix) {
        Trie node = this;
        for (int at = 0; at < prefix.length() && node != null; at++) {
            node = node.children.get(prefix.charAt(at));
        }
        return node;
    }
}
