class Solution {
    public int minCostConnectPoints(int[][] points) {
        int n = points.length, total = 0;
        int[] distance = new int[n]; // From each outside point to the group.
        Arrays.fill(distance, Integer.MAX_VALUE);
        distance[0] = 0;
        boolean[] joined = new boolean[n];
        for (int round = 0; round < n; round++) {
            int nearest = -1;
            for (int i = 0; i < n; i++) {
                if (!joined[i] && (nearest < 0 || distance[i] < distance[nearest])) nearest = i;
            }
            joined[nearest] = true;
            total += distance[nearest];
            int x = points[nearest][0], y = points[nearest][1];
            // Only the new member can have brought a point closer.
            for (int i = 0; i < n; i++) {
                int cost = Math.abs(x - points[i][0]) + Math.abs(y - points[i][1]);
                distance[i] = Math.min(distance[i], cost);
            }
        }
        return total;
    }
}
