class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        int n = piles.size();
        vector<int> suffix(n);
        partial_sum(piles.rbegin(), piles.rend(), suffix.rbegin());
        vector<vector<int>> memo(n, vector<int>(n));
        function<int(int, int)> most = [&](int start, int m) {
            if (start + 2 * m >= n) return suffix[start];
            int& best = memo[start][m];
            if (best > 0) return best;
            // The mover gets whatever the opponent does not.
            for (int x = 1; x <= 2 * m; x++)
                best = max(best, suffix[start] - most(start + x, max(m, x)));
            return best;
        };
        return most(0, 1);
    }
};
