class Solution {
    public int missingNumber(int[] nums) {
        int missing = nums.length; // The one number of the range that is not an index.
        for (int index = 0; index < nums.length; index++) {
            missing ^= index ^ nums[index];
        }
        return missing;
    }
}
