class Solution {
    public int pivotIndex(int[] nums) {
        int left = 0, right = Arrays.stream(nums).sum();
        for (int index = 0; index < nums.length; index++) {
            // During its own test, the element is on neither side.
            right -= nums[index];
            if (left == right) return index;
            left += nums[index];
        }
        return -1;
    }
}
