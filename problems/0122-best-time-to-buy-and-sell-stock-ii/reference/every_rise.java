class Solution {
    public int maxProfit(int[] prices) {
        int profit = 0;
        for (int day = 1; day < prices.length; day++) {
            // Hold the share only when it rises.
            profit += Math.max(prices[day] - prices[day - 1], 0);
        }
        return profit;
    }
}
