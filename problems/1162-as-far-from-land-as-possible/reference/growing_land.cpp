constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int maxDistance(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        queue<array<int, 3>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 1) waiting.push({row, col, 0});
            }
        }
        int furthest = -1;
        while (!waiting.empty()) {
            auto [row, col, distance] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == 1) continue;
                grid[r][c] = 1;
                furthest = distance + 1;  // Distances never fall, so the last is the largest.
                waiting.push({r, c, furthest});
            }
        }
        return furthest;
    }
};
