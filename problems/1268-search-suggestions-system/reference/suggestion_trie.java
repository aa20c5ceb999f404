class Solution {
    private static class TrieNode {
        final Map<Character, TrieNode> children = new HashMap<>();
        final List<String> firstThree = new ArrayList<>();
    }

    public List<List<String>> suggestedProducts(String[] products, String searchWord) {
        Arrays.sort(products); // So the first three to arrive are the right ones.
        TrieNode root = new TrieNode();
        for (String name : products) {
            TrieNode node = root;
            for (char letter : name.toCharArray()) {
                node = node.children.computeIfAbsent(letter, unused -> new TrieNode());
                if (node.firstThree.size() < 3) {
                    node.firstThree.add(name);
                }
            }
        }

        List<List<String>> suggestions = new ArrayList<>();
        TrieNode reached = root;
        for (char typed : searchWord.toCharArray()) {
            reached = reached == null ? null : reached.children.get(typed);
            suggestions.add(reached == null ? List.of() : reached.firstThree);
        }
        return suggestions;
    }
}
