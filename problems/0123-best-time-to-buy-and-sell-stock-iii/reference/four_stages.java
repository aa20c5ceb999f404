class Solution {
    public int maxProfit(int[] prices) {
        int bought = -prices[0], sold = 0, boughtAgain = -prices[0], soldAgain = 0;
        for (int price : prices) {
            bought = Math.max(bought, -price);
            sold = Math.max(sold, bought + price);
            // The second purchase starts from the profit of the first trade.
            boughtAgain = Math.max(boughtAgain, sold - price);
            soldAgain = Math.max(soldAgain, boughtAgain + price);
        }
        return soldAgain;
    }
}
