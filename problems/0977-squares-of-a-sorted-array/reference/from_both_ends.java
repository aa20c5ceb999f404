class Solution {
    public int[] sortedSquares(int[] nums) {
        int[] squares = new int[nums.length];
        // The largest square is at one of the ends.
        for (int left = 0, right = nums.length - 1, place = right; place >= 0; place--) {
            int number =
                Math.abs(nums[left]) > Math.abs(nums[right]) ? nums[left++] : nums[right--];
            squares[place] = number * number;
        }
        return squares;
    }
}
