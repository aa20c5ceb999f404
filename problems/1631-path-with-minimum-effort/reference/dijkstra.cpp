constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        vector best(rows, vector<int>(cols, INT_MAX));
        best[0][0] = 0;
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> heap;
        heap.push({0, 0, 0});
        while (!heap.empty()) {
            auto [effort, row, col] = heap.top();
            heap.pop();
            if (effort > best[row][col]) continue;  // An easier route has been found since.
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int offer = max(effort, abs(heights[r][c] - heights[row][col]));
                if (offer < best[r][c]) {
                    best[r][c] = offer;
                    heap.push({offer, r, c});
                }
            }
        }
        return best[rows - 1][cols - 1];
    }
};
