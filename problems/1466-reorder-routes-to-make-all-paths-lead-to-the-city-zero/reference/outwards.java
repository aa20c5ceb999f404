class Solution {
    public int minReorder(int n, int[][] connections) {
        List<List<int[]>> roads = new ArrayList<>();
        for (int i = 0; i < n; i++) roads.add(new ArrayList<>());
        for (int[] road : connections) {
            // If we walk a road forwards, it points away from 0, and costs 1.
            roads.get(road[0]).add(new int[] {road[1], 1});
            roads.get(road[1]).add(new int[] {road[0], 0});
        }

        int turned = 0;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {0, -1});
        while (!stack.isEmpty()) {
            int[] top = stack.pop();
            int city = top[0], parent = top[1];
            for (int[] road : roads.get(city)) {
                if (road[0] == parent) continue;
                turned += road[1];
                stack.push(new int[] {road[0], city});
            }
        }
        return turned;
    }
}
