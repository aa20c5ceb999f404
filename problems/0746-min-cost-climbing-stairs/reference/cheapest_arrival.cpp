class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        // The cheapest arrivals two steps below and one step below. Steps 0 and 1 are free.
        int lower = 0, upper = 0;
        for (size_t step = 2; step <= cost.size(); step++) {
            int arrival = min(lower + cost[step - 2], upper + cost[step - 1]);
            lower = upper;
            upper = arrival;
        }
        return upper;
    }
};
