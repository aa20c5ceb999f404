class Solution {
public:
    int longestShared(string a, string b) {
        // run[i][j] is the length of the longest substring that ends both prefixes.
        vector<vector<int>> run(a.size() + 1, vector<int>(b.size() + 1));
        int best = 0;
        for (size_t i = 1; i <= a.size(); i++) {
            for (size_t j = 1; j <= b.size(); j++) {
                if (a[i - 1] == b[j - 1]) {
                    run[i][j] = run[i - 1][j - 1] + 1;
                    best = max(best, run[i][j]);
                }
            }
        }
        return best;
    }
};
