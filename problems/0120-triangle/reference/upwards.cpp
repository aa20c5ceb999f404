class Solution {
public:
    int minimumTotal(vector<vector<int>>& triangle) {
        // The zeros stand for an imaginary row below the last.
        vector<int> best(triangle.size() + 1);
        for (int r = triangle.size() - 1; r >= 0; r--) {
            for (int at = 0; at <= r; at++)
                best[at] = triangle[r][at] + min(best[at], best[at + 1]);
        }
        return best[0];
    }
};
