class TrieNode {
    TrieNode[] children = new TrieNode[26];
    int count; // How many words pass through this node.
}

class Solution {
    public int countWithPrefix(String[] words, String prefix) {
        TrieNode root = new TrieNode();
        for (String word : words) {
            TrieNode node = root;
            for (char letter : word.toCharArray()) {
                int at = letter - 'a';
                if (node.children[at] == null) node.children[at] = new TrieNode();
                node = node.children[at];
                node.count++;
            }
        }
        TrieNode node = root;
        for (char letter : prefix.toCharArray()) {
            node = node.children[letter - 'a'];
            if (node == null) return 0;
        }
        return node.count;
    }
}
