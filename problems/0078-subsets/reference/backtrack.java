class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] nums, int start, List<Integer> chosen, List<List<Integer>> found) {
        // Every state of the search is a subset. Copy it, since the list goes on changing.
        found.add(new ArrayList<>(chosen));
        for (int index = start; index < nums.length; index++) {
            chosen.add(nums[index]);
            extend(nums, index + 1, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
