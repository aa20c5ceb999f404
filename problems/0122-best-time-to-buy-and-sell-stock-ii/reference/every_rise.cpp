class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int profit = 0;
        for (size_t day = 1; day < prices.size(); day++) {
            // Hold the share only when it rises.
            profit += max(prices[day] - prices[day - 1], 0);
        }
        return profit;
    }
};
