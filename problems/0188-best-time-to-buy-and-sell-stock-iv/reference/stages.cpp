class Solution {
public:
    int maxProfit(int k, vector<int>& prices) {
        // sold[0] stays 0: it is the balance before any trade.
        vector<int> holding(k + 1, -prices[0]), sold(k + 1);
        for (int price : prices) {
            for (int trade = 1; trade <= k; trade++) {
                holding[trade] = max(holding[trade], sold[trade - 1] - price);
                sold[trade] = max(sold[trade], holding[trade] + price);
            }
        }
        return sold[k];
    }
};
