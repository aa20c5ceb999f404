constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        queue<array<int, 2>> waiting;
        int fresh = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 1) fresh++;
                if (grid[row][col] == 2) waiting.push({row, col});
            }
        }
        int minutes = 0;
        // Testing fresh avoids a last minute in which nothing rots.
        while (fresh > 0 && !waiting.empty()) {
            minutes++;
            for (int count = waiting.size(); count > 0; count--) {
                auto [row, col] = waiting.front();
                waiting.pop();
                for (auto [dr, dc] : DIRECTIONS) {
                    int r = row + dr, c = col + dc;
                    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    if (grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    fresh--;
                    waiting.push({r, c});
                }
            }
        }
        return fresh > 0 ? -1 : minutes;
    }
};
