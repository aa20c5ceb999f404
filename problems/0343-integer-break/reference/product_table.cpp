class Solution {
public:
    int integerBreak(int n) {
        vector<int> best(n + 1);  // The greatest product of at least two parts.
        for (int total = 2; total <= n; total++) {
            for (int first = 1; first < total; first++) {
                int rest = total - first;
                best[total] = max(best[total], first * max(rest, best[rest]));
            }
        }
        return best[n];
    }
};
