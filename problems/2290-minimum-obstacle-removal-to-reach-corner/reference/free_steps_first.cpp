constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int minimumObstacles(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector removed(rows, vector<int>(cols, INT_MAX));
        removed[0][0] = 0;
        deque<array<int, 2>> waiting;
        waiting.push_back({0, 0});
        while (!waiting.empty()) {
            auto [row, col] = waiting.front();
            waiting.pop_front();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int cost = removed[row][col] + grid[r][c];
                if (cost >= removed[r][c]) continue;
                removed[r][c] = cost;
                if (grid[r][c] == 0) {
                    waiting.push_front({r, c});  // It is as cheap as anything that waits.
                } else {
                    waiting.push_back({r, c});
                }
            }
        }
        return removed[rows - 1][cols - 1];
    }
};
