class Solution {
    public int countOrderable(int n, int[][] edges) {
        List<List<Integer>> followers = new ArrayList<>();
        for (int i = 0; i < n; i++) followers.add(new ArrayList<>());
        int[] inDegree = new int[n];
        for (int[] edge : edges) {
            followers.get(edge[0]).add(edge[1]);
            inDegree[edge[1]]++;
        }
        List<Integer> order = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            if (inDegree[node] == 0) order.add(node);
        }
        for (int i = 0; i < order.size(); i++) {
            for (int follower : followers.get(order.get(i))) {
                if (--inDegree[follower] == 0) order.add(follower);
            }
        }
        return order.size(); // Fewer than n means a cycle.
    }
}
