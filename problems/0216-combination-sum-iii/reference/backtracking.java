class Solution {
    public List<List<Integer>> combinationSum3(int k, int n) {
        List<List<Integer>> found = new ArrayList<>();
        extend(k, 1, n, new ArrayList<>(), found);
        return found;
    }

    private void extend(
        int k, int first, int needed, List<Integer> chosen, List<List<Integer>> found) {
        if (chosen.size() == k) {
            if (needed == 0) {
                found.add(new ArrayList<>(chosen));
            }
            return;
        }
        // A digit above the sum still needed can only overshoot.
        for (int digit = first; digit <= Math.min(needed, 9); digit++) {
            chosen.add(digit);
            extend(k, digit + 1, needed - digit, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
