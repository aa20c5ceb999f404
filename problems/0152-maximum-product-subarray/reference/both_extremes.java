class Solution {
    public int maxProduct(int[] nums) {
        int low = 1, high = 1, best = nums[0];
        for (int number : nums) {
            // A negative number turns the smallest product into the largest.
            int a = low * number, b = high * number;
            low = Math.min(number, Math.min(a, b));
            high = Math.max(number, Math.max(a, b));
            best = Math.max(best, high);
        }
        return best;
    }
}
