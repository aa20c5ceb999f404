class Solution {
    public boolean canJump(int[] nums) {
        int reach = 0; // Every position up to here can be reached.
        for (int position = 0; position < nums.length; position++) {
            if (position > reach) {
                return false;
            }
            reach = Math.max(reach, position + nums[position]);
        }
        return true;
    }
}
