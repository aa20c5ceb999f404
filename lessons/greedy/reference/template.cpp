class Solution {
public:
    int mostBought(vector<int>& prices, int money) {
        sort(prices.begin(), prices.end());  // The cheapest item is always a safe choice.
        int bought = 0;
        for (int price : prices) {
            if (price > money) break;
            money -= price;
            bought++;
        }
        return bought;
    }
};
