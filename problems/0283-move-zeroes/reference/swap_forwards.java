class Solution {
    public void moveZeroes(int[] nums) {
        // The first `kept` numbers are final, and only zeros lie between them and `at`.
        int kept = 0;
        for (int at = 0; at < nums.length; at++) {
            int number = nums[at];
            if (number != 0) {
                nums[at] = nums[kept];
                nums[kept++] = number;
            }
        }
    }
}
