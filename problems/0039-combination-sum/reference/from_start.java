class Solution {
    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        List<List<Integer>> found = new ArrayList<>();
        extend(candidates, 0, target, new ArrayList<>(), found);
        return found;
    }

    private void extend(
        int[] candidates, int start, int left, List<Integer> chosen, List<List<Integer>> found) {
        if (left == 0) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        for (int index = start; index < candidates.length; index++) {
            if (candidates[index] <= left) {
                chosen.add(candidates[index]);
                // Passing the same index lets this candidate be used again.
                extend(candidates, index, left - candidates[index], chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
}
