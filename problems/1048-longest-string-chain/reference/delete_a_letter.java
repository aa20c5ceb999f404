class Solution {
    public int longestStrChain(String[] words) {
        Arrays.sort(words, Comparator.comparingInt(String::length));
        Map<String, Integer> chain = new HashMap<>(); // The longest chain that ends in each word.
        for (String word : words) {
            for (int at = 0; at < word.length(); at++) {
                String shorter = word.substring(0, at) + word.substring(at + 1);
                chain.merge(word, 1 + chain.getOrDefault(shorter, 0), Math::max);
            }
        }
        return Collections.max(chain.values());
    }
}
