class Solution {
    private final List<List<Integer>> found = new ArrayList<>();
    private final List<Integer> path = new ArrayList<>();

    public List<List<Integer>> sumsTo(int total) {
        explore(1, total);
        return found;
    }

    private void explore(int start, int left) {
        if (left == 0) {
            found.add(new ArrayList<>(path));
            return;
        }
        for (int number = start; number <= left; number++) {
            path.add(number); // Choose,
            explore(number + 1, left - number); // explore,
            path.remove(path.size() - 1); // and undo.
        }
    }
}
