class Solution {
    public int findMinArrowShots(int[][] points) {
        // Subtracting the two ends could overflow.
        Arrays.sort(points, Comparator.comparingInt(balloon -> balloon[1]));
        int arrows = 1, last = points[0][1];
        for (int[] balloon : points) {
            if (balloon[0] > last) { // No arrow so far has burst it.
                arrows++;
                last = balloon[1];
            }
        }
        return arrows;
    }
}
