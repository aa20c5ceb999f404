class Solution {
    public List<Integer> runLengths(int[] nums) {
        List<Integer> lengths = new ArrayList<>();
        int start = 0;
        while (start < nums.length) { // One turn deals with one whole group.
            int end = start;
            while (end < nums.length && nums[end] == nums[start]) end++;
            lengths.add(end - start);
            start = end;
        }
        return lengths;
    }
}
