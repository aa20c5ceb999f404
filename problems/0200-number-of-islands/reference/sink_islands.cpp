constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        int islands = 0;
        stack<pair<int, int>> waiting;
        for (int top = 0; top < rows; top++) {
            for (int left = 0; left < cols; left++) {
                if (grid[top][left] != '1') continue;
                islands++;
                grid[top][left] = '0';
                waiting.push({top, left});
                while (!waiting.empty()) {
                    auto [row, col] = waiting.top();
                    waiting.pop();
                    for (auto [dr, dc] : DIRECTIONS) {
                        int r = row + dr, c = col + dc;
                        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                        if (grid[r][c] != '1') continue;
                        grid[r][c] = '0';  // Sink it now, so that it is pushed only once.
                        waiting.push({r, c});
                    }
                }
            }
        }
        return islands;
    }
};
