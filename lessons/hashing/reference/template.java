class Solution {
    public int countPairs(int[] nums, int target) {
        Map<Integer, Integer> seen = new HashMap<>();
        int pairs = 0;
        for (int value : nums) {
            pairs += seen.getOrDefault(target - value, 0); // Ask about the earlier elements,
            seen.merge(value, 1, Integer::sum); // and then join them.
        }
        return pairs;
    }
}
