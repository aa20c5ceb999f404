class Solution {
    public int minCostClimbingStairs(int[] cost) {
        // The cheapest arrivals two steps below and one step below. Steps 0 and 1 are free.
        int lower = 0, upper = 0;
        for (int step = 2; step <= cost.length; step++) {
            int arrival = Math.min(lower + cost[step - 2], upper + cost[step - 1]);
            lower = upper;
            upper = arrival;
        }
        return upper;
    }
}
