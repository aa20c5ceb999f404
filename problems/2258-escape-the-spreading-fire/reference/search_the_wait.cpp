constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int maximumMinutes(vector<vector<int>>& grid) {
        auto burns = burningTimes(grid);
        int safe = -1;
        int fatal = grid.size() * grid[0].size();  // By then, the fire has gone wherever it can.
        if (escapes(grid, burns, fatal)) return 1000000000;
        while (fatal - safe > 1) {
            int wait = (safe + fatal) / 2;
            if (escapes(grid, burns, wait)) {
                safe = wait;
            } else {
                fatal = wait;
            }
        }
        return safe;
    }

private:
    vector<vector<int>> burningTimes(const vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector burns(rows, vector<int>(cols, INT_MAX));
        queue<array<int, 2>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] != 1) continue;
                burns[row][col] = 0;
                waiting.push({row, col});
            }
        }
        while (!waiting.empty()) {
            auto [row, col] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] != 0 || burns[r][c] != INT_MAX) continue;
                burns[r][c] = burns[row][col] + 1;
                waiting.push({r, c});
            }
        }
        return burns;
    }

    bool escapes(const vector<vector<int>>& grid, const vector<vector<int>>& burns, int wait) {
        int rows = grid.size(), cols = grid[0].size();
        vector seen(rows, vector<bool>(cols));
        seen[0][0] = true;
        queue<array<int, 3>> waiting;
        waiting.push({0, 0, wait});
        while (!waiting.empty()) {
            auto [row, col, minute] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                // A tie with the fire is allowed only at the safehouse.
                if (r == rows - 1 && c == cols - 1) return minute + 1 <= burns[r][c];
                if (grid[r][c] != 0 || seen[r][c] || minute + 1 >= burns[r][c]) continue;
                seen[r][c] = true;
                waiting.push({r, c, minute + 1});
            }
        }
        return false;
    }
};
