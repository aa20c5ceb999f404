constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int rows = grid.size(), cols = grid[0].size();
        vector mostLeft(rows, vector<int>(cols, -1));
        mostLeft[0][0] = k;
        queue<array<int, 4>> waiting;
        waiting.push({0, 0, k, 0});
        while (!waiting.empty()) {
            auto [row, col, left, steps] = waiting.front();
            waiting.pop();
            if (row == rows - 1 && col == cols - 1) return steps;
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int after = left - grid[r][c];
                // A later arrival is of use only with more removals left.
                if (after <= mostLeft[r][c]) continue;
                mostLeft[r][c] = after;
                waiting.push({r, c, after, steps + 1});
            }
        }
        return -1;
    }
};
