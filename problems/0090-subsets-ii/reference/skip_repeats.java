class Solution {
    public List<List<Integer>> subsetsWithDup(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] nums, int start, List<Integer> chosen, List<List<Integer>> found) {
        found.add(new ArrayList<>(chosen));
        for (int index = start; index < nums.length; index++) {
            // A later copy of a value would only repeat the first copy's branch.
            if (index == start || nums[index] != nums[index - 1]) {
                chosen.add(nums[index]);
                extend(nums, index + 1, chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
}
