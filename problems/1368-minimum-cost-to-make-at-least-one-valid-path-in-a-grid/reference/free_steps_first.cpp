constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector done(rows, vector<bool>(cols));
        deque<array<int, 3>> waiting;
        waiting.push_back({0, 0, 0});
        while (!waiting.empty()) {
            auto [row, col, cost] = waiting.front();
            waiting.pop_front();
            if (row == rows - 1 && col == cols - 1) return cost;
            if (done[row][col]) continue;  // A cell is final only when it leaves the deque.
            done[row][col] = true;
            // The directions are in the arrows' order: right, left, down, up.
            for (int i = 0; i < 4; i++) {
                int r = row + DIRECTIONS[i][0];
                int c = col + DIRECTIONS[i][1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || done[r][c]) continue;
                if (grid[row][col] == i + 1) {
                    waiting.push_front({r, c, cost});
                } else {
                    waiting.push_back({r, c, cost + 1});
                }
            }
        }
        return -1;
    }
};
