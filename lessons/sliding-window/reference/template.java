class Solution {
    public int longestWithin(int[] nums, int budget) {
        int left = 0, total = 0, best = 0;
        for (int right = 0; right < nums.length; right++) {
            total += nums[right]; // Take the new element in.
            while (total > budget) { // Shrink while the window is invalid.
                total -= nums[left++];
            }
            best = Math.max(best, right - left + 1); // Record.
        }
        return best;
    }
}
