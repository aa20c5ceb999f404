class Solution {
    public int singleNonDuplicate(int[] nums) {
        int low = 0, high = nums.length / 2; // Pair p is at the indices 2p and 2p + 1.
        while (low < high) {
            int middle = (low + high) / 2;
            if (nums[2 * middle] == nums[2 * middle + 1])
                low = middle + 1;
            else
                high = middle;
        }
        return nums[2 * low];
    }
}
