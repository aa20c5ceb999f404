class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        Map<String, List<String>> groups = new HashMap<>();
        for (String word : strs) {
            char[] counts = new char[26];
            for (char letter : word.toCharArray()) counts[letter - 'a']++;
            // An array is hashed by its identity, so the key is a string with one char for each
            // count.
            groups.computeIfAbsent(new String(counts), key -> new ArrayList<>()).add(word);
        }
        return new ArrayList<>(groups.values());
    }
}
