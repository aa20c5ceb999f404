class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int count = queue.size(); count > 0; count--) {
                String word = queue.remove();
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String changed = new String(letters);
                        // Remove it now, so that it is queued only once.
                        if (unseen.remove(changed)) queue.add(changed);
                    }
                }
            }
        }
        return 0;
    }
}
