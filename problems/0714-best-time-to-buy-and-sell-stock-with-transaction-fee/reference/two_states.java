class Solution {
    public int maxProfit(int[] prices, int fee) {
        int free = 0, holding = -prices[0];
        for (int price : prices) {
            // The fee is paid once for each trade, at the sale.
            int afterSale = holding + price - fee;
            holding = Math.max(holding, free - price);
            free = Math.max(free, afterSale);
        }
        return free;
    }
}
