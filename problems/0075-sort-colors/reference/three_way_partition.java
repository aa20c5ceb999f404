class Solution {
    public void sortColors(int[] nums) {
        int low = 0, i = 0, high = nums.length - 1;
        while (i <= high) {
            if (nums[i] == 0) {
                swap(nums, low++, i++);
            } else if (nums[i] == 2) {
                swap(nums, i, high--); // The value that comes back is unread, so i stays.
            } else {
                i++;
            }
        }
    }

    private void swap(int[] nums, int a, int b) {
        int held = nums[a];
        nums[a] = nums[b];
        nums[b] = held;
    }
}
