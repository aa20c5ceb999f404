class Solution {
    public int smallestGap(int[] nums) {
        Arrays.sort(nums);
        int best = nums[1] - nums[0];
        for (int i = 2; i < nums.length; i++) {
            best = Math.min(best, nums[i] - nums[i - 1]); // Only neighbours can be closest.
        }
        return best;
    }
}
