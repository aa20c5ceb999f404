class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        vector<int> prices(n, INT_MAX);
        prices[src] = 0;
        for (int round = 0; round <= k; round++) {
            vector<int> before = prices;  // Read from this, so that a round adds only one flight.
            for (const auto& flight : flights) {
                int from = flight[0], to = flight[1];
                if (before[from] == INT_MAX) continue;
                prices[to] = min(prices[to], before[from] + flight[2]);
            }
        }
        return prices[dst] == INT_MAX ? -1 : prices[dst];
    }
};
