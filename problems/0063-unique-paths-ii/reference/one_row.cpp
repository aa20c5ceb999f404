class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        // Counts in dead ends can overflow, which is safe only for unsigned numbers.
        vector<unsigned> paths(obstacleGrid[0].size());
        paths[0] = 1;
        for (auto& row : obstacleGrid) {
            for (size_t c = 0; c < row.size(); c++) {
                // The entry already holds the paths from above.
                if (row[c] == 1)
                    paths[c] = 0;
                else if (c > 0)
                    paths[c] += paths[c - 1];
            }
        }
        return paths.back();
    }
};
