constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int maximumSafenessFactor(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector clearance(rows, vector<int>(cols, -1));
        queue<array<int, 2>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 0) continue;
                clearance[row][col] = 0;
                waiting.push({row, col});
            }
        }
        while (!waiting.empty()) {
            auto [row, col] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (clearance[r][c] >= 0) continue;
                clearance[r][c] = clearance[row][col] + 1;
                waiting.push({r, c});
            }
        }

        vector seen(rows, vector<bool>(cols));
        seen[0][0] = true;
        // The safest comes out first.
        priority_queue<array<int, 3>> heap;
        heap.push({clearance[0][0], 0, 0});
        while (!heap.empty()) {
            auto [safety, row, col] = heap.top();
            heap.pop();
            if (row == rows - 1 && col == cols - 1) return safety;
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (seen[r][c]) continue;
                seen[r][c] = true;
                heap.push({min(safety, clearance[r][c]), r, c});
            }
        }
        return 0;
    }
};
