class Solution {
    public int rob(int[] nums) {
        if (nums.length == 1) return nums[0];
        // Every plan spares at least one of the two ends.
        return Math.max(bestInRow(nums, 1, nums.length), bestInRow(nums, 0, nums.length - 1));
    }

    private int bestInRow(int[] nums, int start, int end) {
        int earlier = 0, best = 0;
        for (int house = start; house < end; house++) {
            int robbed = earlier + nums[house];
            earlier = best;
            best = Math.max(best, robbed);
        }
        return best;
    }
}
