class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int bought = -prices[0], sold = 0, boughtAgain = -prices[0], soldAgain = 0;
        for (int price : prices) {
            bought = max(bought, -price);
            sold = max(sold, bought + price);
            // The second purchase starts from the profit of the first trade.
            boughtAgain = max(boughtAgain, sold - price);
            soldAgain = max(soldAgain, boughtAgain + price);
        }
        return soldAgain;
    }
};
