class Solution {
    public int longestOnes(int[] nums, int k) {
        int start = 0, zeros = 0, best = 0;
        for (int end = 0; end < nums.length; end++) {
            if (nums[end] == 0) {
                zeros++;
            }
            while (zeros > k) { // Shrink until the oldest zero has left.
                if (nums[start] == 0) {
                    zeros--;
                }
                start++;
            }
            best = Math.max(best, end - start + 1);
        }
        return best;
    }
}
