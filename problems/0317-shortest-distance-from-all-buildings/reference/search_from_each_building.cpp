constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int shortestDistance(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector total(rows, vector<int>(cols, 0));
        vector arrivals(rows, vector<int>(cols, 0));
        int searched = 0;
        for (int top = 0; top < rows; top++) {
            for (int left = 0; left < cols; left++) {
                if (grid[top][left] != 1) continue;
                queue<array<int, 3>> waiting;
                waiting.push({top, left, 0});
                while (!waiting.empty()) {
                    auto [row, col, steps] = waiting.front();
                    waiting.pop();
                    for (auto [dr, dc] : DIRECTIONS) {
                        int r = row + dr, c = col + dc;
                        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                        // Every earlier search must have been here, and this one must not.
                        if (grid[r][c] != 0 || arrivals[r][c] != searched) continue;
                        arrivals[r][c]++;
                        total[r][c] += steps + 1;
                        waiting.push({r, c, steps + 1});
                    }
                }
                searched++;
            }
        }
        int best = INT_MAX;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (arrivals[row][col] == searched) best = min(best, total[row][col]);
            }
        }
        return best == INT_MAX ? -1 : best;
    }
};
