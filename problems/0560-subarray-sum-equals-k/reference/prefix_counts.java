class Solution {
    public int subarraySum(int[] nums, int k) {
        // How often each prefix sum has occurred. The empty prefix has the sum 0.
        Map<Integer, Integer> seen = new HashMap<>(Map.of(0, 1));
        int total = 0, count = 0;
        for (int value : nums) {
            total += value;
            count += seen.getOrDefault(total - k, 0);
            seen.merge(total, 1, Integer::sum);
        }
        return count;
    }
}
