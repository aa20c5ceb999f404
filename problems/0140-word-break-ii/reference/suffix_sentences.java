class Solution {
    public List<String> wordBreak(String s, List<String> wordDict) {
        return sentences(s, new HashSet<>(wordDict), new HashMap<>());
    }

    // Every sentence that the suffix s can be cut into.
    private List<String> sentences(String s, Set<String> words, Map<String, List<String>> memo) {
        if (memo.containsKey(s)) return memo.get(s);
        List<String> found = new ArrayList<>();
        if (words.contains(s)) found.add(s);
        for (int end = 1; end < s.length(); end++) {
            String word = s.substring(0, end);
            if (!words.contains(word)) continue;
            for (String rest : sentences(s.substring(end), words, memo))
                found.add(word + " " + rest);
        }
        memo.put(s, found);
        return found;
    }
}
