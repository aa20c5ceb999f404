class Solution {
    public int subsetXORSum(int[] nums) {
        return total(nums, 0, 0);
    }

    // The sum over every choice from index i on, where the earlier choices give `xor`.
    private int total(int[] nums, int i, int xor) {
        if (i == nums.length) return xor;
        return total(nums, i + 1, xor ^ nums[i]) + total(nums, i + 1, xor);
    }
}
