class Solution {
    public List<List<Integer>> combinationSum2(int[] candidates, int target) {
        Arrays.sort(candidates);
        List<List<Integer>> found = new ArrayList<>();
        search(candidates, 0, target, new ArrayList<>(), found);
        return found;
    }

    private void search(
        int[] sorted, int start, int left, List<Integer> chosen, List<List<Integer>> found) {
        if (left == 0) {
            found.add(new ArrayList<>(chosen));
        }
        for (int index = start; index < sorted.length && sorted[index] <= left; index++) {
            // A later copy of a value would only repeat the first copy's branch.
            if (index == start || sorted[index] != sorted[index - 1]) {
                chosen.add(sorted[index]);
                search(sorted, index + 1, left - sorted[index], chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
}
