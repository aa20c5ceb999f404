class Solution {
    public long maxScore(int[] nums1, int[] nums2, int k) {
        int[][] pairs = new int[nums1.length][];
        Arrays.setAll(pairs, i -> new int[] {nums2[i], nums1[i]});
        Arrays.sort(pairs, (a, b) -> Integer.compare(b[0], a[0]));

        PriorityQueue<Integer> chosen = new PriorityQueue<>();
        long total = 0, best = 0;
        for (int[] pair : pairs) {
            int minimum = pair[0], value = pair[1];
            chosen.add(value);
            total += value;
            if (chosen.size() == k) {
                best = Math.max(best, total * minimum);
                total -= chosen.poll(); // Keep the best k - 1 for the next pair.
            }
        }
        return best;
    }
}
