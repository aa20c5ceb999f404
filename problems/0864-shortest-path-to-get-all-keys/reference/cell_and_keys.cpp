constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int shortestPathAllKeys(vector<string>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        int allKeys = 0;
        vector seen(rows, vector<array<bool, 64>>(cols));
        queue<array<int, 4>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                char cell = grid[row][col];
                if (cell == '@') waiting.push({row, col, 0, 0});
                if (cell >= 'a' && cell <= 'f') allKeys |= 1 << (cell - 'a');
            }
        }
        while (!waiting.empty()) {
            auto [row, col, keys, steps] = waiting.front();
            waiting.pop();
            if (keys == allKeys) return steps;
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                char cell = grid[r][c];
                if (cell == '#') continue;
                if (cell >= 'A' && cell <= 'F' && (keys & (1 << (cell - 'A'))) == 0) continue;
                int held = keys;
                if (cell >= 'a' && cell <= 'f') held |= 1 << (cell - 'a');
                if (seen[r][c][held]) continue;  // With other keys, a cell is a new state.
                seen[r][c][held] = true;
                waiting.push({r, c, held, steps + 1});
            }
        }
        return -1;
    }
};
