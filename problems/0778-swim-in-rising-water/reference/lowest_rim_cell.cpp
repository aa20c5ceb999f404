constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> rim;
        rim.push({grid[0][0], 0, 0});
        vector seen(rows, vector<bool>(cols));
        seen[0][0] = true;
        int time = 0;
        while (true) {
            auto [height, row, col] = rim.top();
            rim.pop();
            time = max(time, height);  // The water never falls again.
            if (row == rows - 1 && col == cols - 1) return time;
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (seen[r][c]) continue;
                seen[r][c] = true;
                rim.push({grid[r][c], r, c});
            }
        }
    }
};
