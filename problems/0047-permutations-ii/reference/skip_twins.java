class Solution {
    public List<List<Integer>> permuteUnique(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, new boolean[nums.length], new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] nums, boolean[] used, List<Integer> path, List<List<Integer>> found) {
        if (path.size() == nums.length) found.add(new ArrayList<>(path));
        for (int i = 0; i < nums.length; i++) {
            // Equal values are used from left to right.
            if (used[i] || (i > 0 && nums[i] == nums[i - 1] && !used[i - 1])) continue;
            used[i] = true;
            path.add(nums[i]);
            extend(nums, used, path, found);
            path.remove(path.size() - 1);
            used[i] = false;
        }
    }
}
