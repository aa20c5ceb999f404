constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int escapeFromFire(vector<vector<char>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        auto burns = burningTimes(grid);
        vector seen(rows, vector<bool>(cols));
        queue<array<int, 3>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                seen[row][col] = grid[row][col] == 'D';
                if (seen[row][col]) waiting.push({row, col, 0});
            }
        }
        while (!waiting.empty()) {
            auto [row, col, minutes] = waiting.front();
            waiting.pop();
            if (grid[row][col] == 'E') return minutes;
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == '#' || seen[r][c]) continue;
                if (minutes + 1 >= burns[r][c]) continue;  // A tie is a loss, at the exit too.
                seen[r][c] = true;
                waiting.push({r, c, minutes + 1});
            }
        }
        return -1;
    }

private:
    vector<vector<int>> burningTimes(const vector<vector<char>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector burns(rows, vector<int>(cols, INT_MAX));
        queue<array<int, 2>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] != 'F') continue;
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
                if (grid[r][c] == '#' || burns[r][c] != INT_MAX) continue;
                burns[r][c] = burns[row][col] + 1;
                waiting.push({r, c});
            }
        }
        return burns;
    }
};
