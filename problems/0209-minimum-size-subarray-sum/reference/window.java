class Solution {
    public int minSubArrayLen(int target, int[] nums) {
        int start = 0, total = 0;
        int best = nums.length + 1; // Longer than any real subarray.
        for (int end = 0; end < nums.length; end++) {
            total += nums[end];
            while (total >= target) {
                best = Math.min(best, end - start + 1);
                total -= nums[start++];
            }
        }
        return best <= nums.length ? best : 0;
    }
}
