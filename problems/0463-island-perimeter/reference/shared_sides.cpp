class Solution {
public:
    int islandPerimeter(vector<vector<int>>& grid) {
        int shore = 0;
        for (size_t row = 0; row < grid.size(); row++) {
            for (size_t col = 0; col < grid[0].size(); col++) {
                if (grid[row][col] == 0) continue;
                shore += 4;
                // A shared side is lost by both of its cells.
                if (row > 0 && grid[row - 1][col] == 1) shore -= 2;
                if (col > 0 && grid[row][col - 1] == 1) shore -= 2;
            }
        }
        return shore;
    }
};
