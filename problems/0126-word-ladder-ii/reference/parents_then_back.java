class Solution {
    private final Map<String, List<String>> parents = new HashMap<>();
    private final List<List<String>> ladders = new ArrayList<>();

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> unused = new HashSet<>(wordList);
        unused.remove(beginWord);
        Set<String> level = Set.of(beginWord);
        while (!level.isEmpty() && !level.contains(endWord)) {
            Set<String> reached = new HashSet<>();
            for (String word : level) {
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String changed = new String(letters);
                        if (!unused.contains(changed)) continue;
                        parents.computeIfAbsent(changed, k -> new ArrayList<>()).add(word);
                        reached.add(changed);
                    }
                }
            }
            unused.removeAll(reached); // Only now, so that a word can have several parents.
            level = reached;
        }
        walkBack(endWord, beginWord, new ArrayDeque<>());
        return ladders;
    }

    private void walkBack(String word, String beginWord, Deque<String> ladder) {
        ladder.addFirst(word);
        if (word.equals(beginWord)) ladders.add(new ArrayList<>(ladder));
        for (String parent : parents.getOrDefault(word, List.of())) {
            walkBack(parent, beginWord, ladder);
        }
        ladder.removeFirst();
    }
}
