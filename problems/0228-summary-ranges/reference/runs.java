class Solution {
    public List<String> summaryRanges(int[] nums) {
        List<String> ranges = new ArrayList<>();
        int start = 0;
        while (start < nums.length) {
            int end = start;
            // Adding one is safe, since a larger number follows. Subtracting could overflow.
            while (end + 1 < nums.length && nums[end] + 1 == nums[end + 1]) {
                end++;
            }
            ranges.add(start == end ? String.valueOf(nums[start]) : nums[start] + "->" + nums[end]);
            start = end + 1;
        }
        return ranges;
    }
}
