class Solution {
    public void rotate(int[] nums, int k) {
        k %= nums.length; // A full turn changes nothing.
        reverse(nums, 0, nums.length - 1);
        reverse(nums, 0, k - 1);
        reverse(nums, k, nums.length - 1);
    }

    private void reverse(int[] nums, int left, int right) {
        for (; left < right; left++, right--) {
            int held = nums[left];
            nums[left] = nums[right];
            nums[right] = held;
        }
    }
}
