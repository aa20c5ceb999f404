class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> present = new HashSet<>();
        for (int number : nums) present.add(number);
        int longest = 0;
        for (int start : present) {
            // A number with a predecessor is counted as part of an earlier start's run.
            if (present.contains(start - 1)) continue;
            int length = 1;
            while (present.contains(start + length)) length++;
            longest = Math.max(longest, length);
        }
        return longest;
    }
}
