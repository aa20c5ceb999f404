class Solution {
    public int maxProfit(int[] prices) {
        int lowest = prices[0]; // The best price to have bought at so far.
        int best = 0;
        for (int price : prices) {
            lowest = Math.min(lowest, price);
            best = Math.max(best, price - lowest);
        }
        return best;
    }
}
