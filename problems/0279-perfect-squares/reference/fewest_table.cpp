class Solution {
public:
    int numSquares(int n) {
        vector<int> fewest(n + 1);
        for (int total = 1; total <= n; total++) {
            fewest[total] = total;  // All ones.
            for (int root = 1; root * root <= total; root++) {
                fewest[total] = min(fewest[total], 1 + fewest[total - root * root]);
            }
        }
        return fewest[n];
    }
};
