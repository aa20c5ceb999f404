class Solution {
    public List<List<Integer>> permute(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, new boolean[nums.length], new ArrayList<>(), found);
        return found;
    }

    private void extend(
        int[] nums, boolean[] used, List<Integer> order, List<List<Integer>> found) {
        if (order.size() == nums.length) {
            found.add(new ArrayList<>(order));
        }
        for (int index = 0; index < nums.length; index++) {
            if (!used[index]) {
                used[index] = true;
                order.add(nums[index]);
                extend(nums, used, order, found);
                // Undo both changes, so that the number is free for a later position.
                order.remove(order.size() - 1);
                used[index] = false;
            }
        }
    }
}
