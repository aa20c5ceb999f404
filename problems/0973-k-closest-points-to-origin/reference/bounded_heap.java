class Solution {
    public int[][] kClosest(int[][] points, int k) {
        // The furthest is on top, ready to be dropped.
        PriorityQueue<int[]> nearest =
            new PriorityQueue<>((a, b) -> Integer.compare(squared(b), squared(a)));
        for (int[] point : points) {
            nearest.add(point);
            if (nearest.size() > k) {
                nearest.poll();
            }
        }
        return nearest.toArray(new int[0][]);
    }

    private int squared(int[] point) {
        return point[0] * point[0] + point[1] * point[1];
    }
}
