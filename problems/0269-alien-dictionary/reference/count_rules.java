class Solution {
    public String alienOrder(String[] words) {
        Map<Character, Set<Character>> later = new HashMap<>();
        for (String word : words) {
            for (char letter : word.toCharArray())
                later.computeIfAbsent(letter, k -> new HashSet<>());
        }
        int[] inDegree = new int[128];
        for (int i = 1; i < words.length; i++) {
            String first = words[i - 1], second = words[i];
            if (first.length() > second.length() && first.startsWith(second)) return "";
            for (int j = 0; j < Math.min(first.length(), second.length()); j++) {
                char a = first.charAt(j), b = second.charAt(j);
                if (a == b) continue;
                if (later.get(a).add(b)) inDegree[b]++;
                break; // Only the first difference says anything.
            }
        }

        StringBuilder order = new StringBuilder(); // It is its own queue.
        for (char letter : later.keySet()) {
            if (inDegree[letter] == 0) order.append(letter);
        }
        for (int head = 0; head < order.length(); head++) {
            for (char following : later.get(order.charAt(head))) {
                if (--inDegree[following] == 0) order.append(following);
            }
        }
        return order.length() == later.size() ? order.toString() : "";
    }
}
