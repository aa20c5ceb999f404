class Solution {
    public int findDuplicate(int[] nums) {
        int slow = nums[0], fast = nums[nums[0]];
        while (slow != fast) {
            slow = nums[slow];
            fast = nums[nums[fast]];
        }
        // At equal speeds, a walker from the start and one from the meeting place join at the
        // entrance.
        int fromStart = 0;
        while (fromStart != slow) {
            fromStart = nums[fromStart];
            slow = nums[slow];
        }
        return slow;
    }
}
