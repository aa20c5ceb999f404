class Solution {
    public int combinationSum4(int[] nums, int target) {
        int[] ways = new int[target + 1];
        ways[0] = 1;
        // Totals outside, so that any number can be the last.
        for (int total = 1; total <= target; total++) {
            for (int number : nums) {
                if (number <= total) ways[total] += ways[total - number];
            }
        }
        return ways[target];
    }
}
