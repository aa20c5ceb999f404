constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int rows = rooms.size(), cols = rooms[0].size();
        queue<array<int, 2>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (rooms[row][col] == 0) waiting.push({row, col});
            }
        }
        while (!waiting.empty()) {
            auto [row, col] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (rooms[r][c] != INT_MAX) continue;
                rooms[r][c] = rooms[row][col] + 1;  // This also marks it as seen.
                waiting.push({r, c});
            }
        }
    }
};
