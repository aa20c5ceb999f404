class Solution {
    private record Direction(int across, int up) {}

    public int maxPoints(int[][] points) {
        Arrays.sort(points, Arrays::compare); // Later points are then never in opposite directions.
        int most = 1;
        for (int i = 0; i < points.length; i++) {
            Map<Direction, Integer> counts = new HashMap<>();
            for (int j = i + 1; j < points.length; j++) {
                int across = points[j][0] - points[i][0], up = points[j][1] - points[i][1];
                int divisor = gcd(across, up);
                int count =
                    counts.merge(new Direction(across / divisor, up / divisor), 1, Integer::sum);
                most = Math.max(most, count + 1);
            }
        }
        return most;
    }

    private int gcd(int a, int b) {
        return b == 0 ? Math.abs(a) : gcd(b, a % b);
    }
}
