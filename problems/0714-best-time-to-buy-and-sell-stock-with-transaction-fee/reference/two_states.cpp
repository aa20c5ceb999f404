class Solution {
public:
    int maxProfit(vector<int>& prices, int fee) {
        int free = 0, holding = -prices[0];
        for (int price : prices) {
            // The fee is paid once for each trade, at the sale.
            int afterSale = holding + price - fee;
            holding = max(holding, free - price);
            free = max(free, afterSale);
        }
        return free;
    }
};
