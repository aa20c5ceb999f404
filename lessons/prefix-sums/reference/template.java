class Solution {
    public int[] rangeSums(int[] nums, int[][] queries) {
        int[] prefix = new int[nums.length + 1]; // prefix[i] is the sum of the first i elements.
        for (int i = 0; i < nums.length; i++) {
            prefix[i + 1] = prefix[i] + nums[i];
        }
        int[] sums = new int[queries.length];
        for (int i = 0; i < queries.length; i++) {
            sums[i] = prefix[queries[i][1] + 1] - prefix[queries[i][0]];
        }
        return sums;
    }
}
