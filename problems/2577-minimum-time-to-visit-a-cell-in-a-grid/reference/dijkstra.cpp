constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int minimumTime(vector<vector<int>>& grid) {
        if (grid[0][1] > 1 && grid[1][0] > 1) return -1;  // There is nowhere to pass the time.
        int rows = grid.size(), cols = grid[0].size();
        vector arrival(rows, vector<int>(cols, INT_MAX));
        arrival[0][0] = 0;
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> heap;
        heap.push({0, 0, 0});
        while (!heap.empty()) {
            auto [time, row, col] = heap.top();
            heap.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int wait = max(grid[r][c] - (time + 1), 0);
                // Stepping back and forth takes two seconds.
                int then = time + 1 + wait + wait % 2;
                if (then >= arrival[r][c]) continue;
                arrival[r][c] = then;
                heap.push({then, r, c});
            }
        }
        return arrival[rows - 1][cols - 1];
    }
};
