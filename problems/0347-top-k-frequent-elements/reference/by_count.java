class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> counts = new HashMap<>();
        for (int number : nums) counts.merge(number, 1, Integer::sum);
        // Bucket c lists the numbers that occur exactly c times.
        List<List<Integer>> buckets = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) buckets.add(new ArrayList<>());
        counts.forEach((number, count) -> buckets.get(count).add(number));
        List<Integer> top = new ArrayList<>();
        // There is no tie for the last place, so whole buckets add up to exactly k.
        for (int count = nums.length; top.size() < k; count--) top.addAll(buckets.get(count));
        return top.stream().mapToInt(Integer::intValue).toArray();
    }
}
