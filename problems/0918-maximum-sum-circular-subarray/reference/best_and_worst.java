class Solution {
    public int maxSubarraySumCircular(int[] nums) {
        int high = 0, low = 0, best = nums[0], worst = nums[0], total = 0;
        for (int number : nums) {
            high = Math.max(high, 0) + number;
            low = Math.min(low, 0) + number;
            best = Math.max(best, high);
            worst = Math.min(worst, low);
            total += number;
        }
        // If every number is negative, removing the worst subarray would leave nothing.
        return best < 0 ? best : Math.max(best, total - worst);
    }
}
