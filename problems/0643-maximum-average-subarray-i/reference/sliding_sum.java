class Solution {
    public double findMaxAverage(int[] nums, int k) {
        int total = 0;
        for (int i = 0; i < k; i++) {
            total += nums[i];
        }
        int best = total; // Not 0, since every sum may be negative.
        for (int end = k; end < nums.length; end++) {
            total += nums[end] - nums[end - k];
            best = Math.max(best, total);
        }
        return (double) best / k;
    }
}
