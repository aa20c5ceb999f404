class Solution {
    private record Tally(String word, int count) implements Comparable<Tally> {
        // The least is the best word.
        @Override
        public int compareTo(Tally other) {
            return count != other.count ? other.count - count : word.compareTo(other.word);
        }
    }

    public List<String> topKFrequent(String[] words, int k) {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : words) counts.merge(word, 1, Integer::sum);
        List<Tally> tallies = new ArrayList<>();
        counts.forEach((word, count) -> tallies.add(new Tally(word, count)));
        PriorityQueue<Tally> heap = new PriorityQueue<>(tallies); // This heapifies in O(n).
        List<String> best = new ArrayList<>();
        while (best.size() < k) best.add(heap.poll().word);
        return best;
    }
}
