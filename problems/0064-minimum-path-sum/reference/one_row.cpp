class Solution {
public:
    int minPathSum(vector<vector<int>>& grid) {
        // The only way in from outside the grid is down into the first cell.
        vector<int> best(grid[0].size(), INT_MAX);
        best[0] = 0;
        for (auto& row : grid) {
            int fromLeft = INT_MAX;
            for (size_t c = 0; c < row.size(); c++) {
                best[c] = min(best[c], fromLeft) + row[c];
                fromLeft = best[c];
            }
        }
        return best.back();
    }
};
