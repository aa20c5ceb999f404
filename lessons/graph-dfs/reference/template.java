class Solution {
    public int countReachable(int n, int[][] edges) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int i = 0; i < n; i++) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        Set<Integer> seen = new HashSet<>();
        visit(0, neighbours, seen);
        return seen.size();
    }

    private void visit(int node, List<List<Integer>> neighbours, Set<Integer> seen) {
        seen.add(node); // Mark it before going on, or a cycle would never end.
        for (int other : neighbours.get(node)) {
            if (!seen.contains(other)) visit(other, neighbours, seen);
        }
    }
}
