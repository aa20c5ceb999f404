class Solution {
    public int[] sortArray(int[] nums) {
        mergeSort(nums, 0, nums.length);
        return nums;
    }

    private void mergeSort(int[] nums, int low, int high) {
        if (high - low <= 1) return;
        int middle = (low + high) / 2;
        mergeSort(nums, low, middle);
        mergeSort(nums, middle, high);
        // The merge overwrites this half, so it is copied out.
        int[] left = Arrays.copyOfRange(nums, low, middle);
        for (int i = 0, j = middle, write = low; i < left.length; write++) {
            nums[write] = j == high || left[i] <= nums[j] ? left[i++] : nums[j++];
        }
    }
}
