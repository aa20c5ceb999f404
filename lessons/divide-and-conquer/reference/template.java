class Solution {
    public int[] mergeSort(int[] nums) {
        if (nums.length <= 1) return nums;
        int middle = nums.length / 2;
        int[] left = mergeSort(Arrays.copyOfRange(nums, 0, middle));
        int[] right = mergeSort(Arrays.copyOfRange(nums, middle, nums.length));
        int[] merged = new int[nums.length];
        for (int i = 0, j = 0, k = 0; k < merged.length; k++) {
            // Ties go left, which keeps equal items in their order.
            boolean takesLeft = j == right.length || (i < left.length && left[i] <= right[j]);
            merged[k] = takesLeft ? left[i++] : right[j++];
        }
        return merged;
    }
}
