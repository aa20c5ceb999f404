class Solution {
    public List<List<Integer>> combine(int n, int k) {
        List<List<Integer>> found = new ArrayList<>();
        extend(n, 1, k, new ArrayList<>(), found);
        return found;
    }

    private void extend(
        int n, int first, int needed, List<Integer> chosen, List<List<Integer>> found) {
        if (needed == 0) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        // A number above n - needed + 1 would leave too few after it.
        for (int number = first; number <= n - needed + 1; number++) {
            chosen.add(number);
            extend(n, number + 1, needed - 1, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
