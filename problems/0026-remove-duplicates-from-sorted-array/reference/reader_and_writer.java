class Solution {
    public int removeDuplicates(int[] nums) {
        int kept = 1; // The first element always stays.
        for (int at = 1; at < nums.length; at++) {
            if (nums[at] != nums[kept - 1]) {
                nums[kept++] = nums[at];
            }
        }
        return kept;
    }
}
