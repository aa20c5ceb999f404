constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int shortestBridge(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector<array<int, 2>> flood;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 1 && flood.empty()) {
                    grid[row][col] = 2;  // A 2 marks a cell as visited.
                    flood.push_back({row, col});
                }
            }
        }
        queue<array<int, 3>> waiting;
        while (!flood.empty()) {
            auto [row, col] = flood.back();
            flood.pop_back();
            waiting.push({row, col, 0});  // The bridge may start anywhere on the island.
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] != 1) continue;
                grid[r][c] = 2;
                flood.push_back({r, c});
            }
        }

        while (!waiting.empty()) {
            auto [row, col, filled] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == 1) return filled;
                if (grid[r][c] == 2) continue;
                grid[r][c] = 2;
                waiting.push({r, c, filled + 1});
            }
        }
        return -1;
    }
};
