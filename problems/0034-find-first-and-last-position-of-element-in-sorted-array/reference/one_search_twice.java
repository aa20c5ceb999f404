class Solution {
    public int[] searchRange(int[] nums, int target) {
        int first = firstAtLeast(nums, target);
        int last = firstAtLeast(nums, target + 1) - 1;
        return first <= last ? new int[] {first, last} : new int[] {-1, -1};
    }

    private int firstAtLeast(int[] nums, int value) {
        int low = 0, high = nums.length;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] < value) {
                low = middle + 1;
            } else {
                high = middle; // Even on a match: an earlier one may exist.
            }
        }
        return low;
    }
}
