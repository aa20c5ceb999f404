class Solution {
    public int longestSubarray(int[] nums) {
        int start = 0, zeros = 0, best = 0;
        for (int end = 0; end < nums.length; end++) {
            if (nums[end] == 0) {
                zeros++;
            }
            while (zeros > 1) {
                if (nums[start] == 0) {
                    zeros--;
                }
                start++;
            }
            best = Math.max(best, end - start); // The length, less the deleted element.
        }
        return best;
    }
}
