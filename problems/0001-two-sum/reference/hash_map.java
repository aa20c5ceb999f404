class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> passed = new HashMap<>();
        for (int at = 0; at < nums.length; at++) {
            // Look up before inserting, so that a position cannot pair with itself.
            Integer partner = passed.get(target - nums[at]);
            if (partner != null) return new int[] {partner, at};
            passed.put(nums[at], at);
        }
        return new int[0];
    }
}
