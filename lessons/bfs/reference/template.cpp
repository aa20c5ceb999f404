class Solution {
public:
    vector<vector<int>> distances(vector<vector<int>>& grid) {
        const pair<int, int> moves[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int rows = grid.size(), columns = grid[0].size();
        vector<vector<int>> steps(rows, vector<int>(columns, -1));
        steps[0][0] = 0;
        queue<pair<int, int>> cells;
        cells.push({0, 0});
        while (!cells.empty()) {
            auto [row, column] = cells.front();
            cells.pop();
            for (auto [down, across] : moves) {
                int r = row + down, c = column + across;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (grid[r][c] == 0 && steps[r][c] < 0) {
                    steps[r][c] = steps[row][column] + 1;  // Marked as it is added.
                    cells.push({r, c});
                }
            }
        }
        return steps;
    }
};
