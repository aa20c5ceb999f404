class Solution {
    public boolean uniqueOccurrences(int[] arr) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int value : arr) counts.merge(value, 1, Integer::sum);
        // The set is smaller than the map if two values share a count.
        Set<Integer> seen = new HashSet<>(counts.values());
        return seen.size() == counts.size();
    }
}
