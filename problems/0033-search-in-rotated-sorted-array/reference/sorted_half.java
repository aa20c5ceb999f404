class Solution {
    public int search(int[] nums, int target) {
        int low = 0, high = nums.length - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) {
                return middle;
            }
            boolean goLeft;
            if (nums[low] <= nums[middle]) { // The left half is sorted.
                goLeft = nums[low] <= target && target < nums[middle];
            } else { // The right half is sorted.
                goLeft = !(nums[middle] < target && target <= nums[high]);
            }
            if (goLeft) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return -1;
    }
}
