class Solution {
    public int maxProfit(int k, int[] prices) {
        // sold[0] stays 0: it is the balance before any trade.
        int[] holding = new int[k + 1], sold = new int[k + 1];
        Arrays.fill(holding, -prices[0]);
        for (int price : prices) {
            for (int trade = 1; trade <= k; trade++) {
                holding[trade] = Math.max(holding[trade], sold[trade - 1] - price);
                sold[trade] = Math.max(sold[trade], holding[trade] + price);
            }
        }
        return sold[k];
    }
}
