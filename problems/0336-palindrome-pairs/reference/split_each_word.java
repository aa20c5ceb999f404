class Solution {
    public List<List<Integer>> palindromePairs(String[] words) {
        Map<String, Integer> mirrored = new HashMap<>();
        for (int i = 0; i < words.length; i++) {
            mirrored.put(new StringBuilder(words[i]).reverse().toString(), i);
        }
        List<List<Integer>> pairs = new ArrayList<>();
        for (int i = 0; i < words.length; i++) {
            String word = words[i];
            for (int cut = 0; cut <= word.length(); cut++) {
                if (isPalindrome(word, cut, word.length() - 1)) {
                    int after = mirrored.getOrDefault(word.substring(0, cut), i);
                    if (after != i) pairs.add(List.of(i, after));
                }
                // With an empty left part, the other word finds this pair.
                if (cut > 0 && isPalindrome(word, 0, cut - 1)) {
                    Integer before = mirrored.get(word.substring(cut));
                    if (before != null) pairs.add(List.of(before, i));
                }
            }
        }
        return pairs;
    }

    private boolean isPalindrome(String word, int left, int right) {
        for (; left < right; left++, right--) {
            if (word.charAt(left) != word.charAt(right)) return false;
        }
        return true;
    }
}
