class Solution {
    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] prices = new int[n];
        Arrays.fill(prices, Integer.MAX_VALUE);
        prices[src] = 0;
        for (int round = 0; round <= k; round++) {
            int[] before = prices.clone(); // Read from this, so that a round adds only one flight.
            for (int[] flight : flights) {
                int from = flight[0], to = flight[1];
                if (before[from] == Integer.MAX_VALUE) continue;
                prices[to] = Math.min(prices[to], before[from] + flight[2]);
            }
        }
        return prices[dst] == Integer.MAX_VALUE ? -1 : prices[dst];
    }
}
