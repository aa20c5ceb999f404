class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int holding = -prices[0], sold = 0, free = 0;
        for (int price : prices) {
            int soldToday = holding + price;
            // A purchase starts from free, which a sale reaches only a day later.
            holding = max(holding, free - price);
            free = max(free, sold);
            sold = soldToday;
        }
        return max(sold, free);
    }
};
