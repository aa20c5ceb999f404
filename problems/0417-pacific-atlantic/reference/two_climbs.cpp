constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        auto pacific = drainsTo(heights, 0, 0);
        auto atlantic = drainsTo(heights, rows - 1, cols - 1);
        vector<vector<int>> both;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (pacific[row][col] && atlantic[row][col]) both.push_back({row, col});
            }
        }
        return both;
    }

private:
    vector<vector<bool>> drainsTo(const vector<vector<int>>& heights, int coastRow, int coastCol) {
        int rows = heights.size(), cols = heights[0].size();
        vector reached(rows, vector<bool>(cols));
        stack<pair<int, int>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                reached[row][col] = row == coastRow || col == coastCol;
                if (reached[row][col]) waiting.push({row, col});
            }
        }
        while (!waiting.empty()) {
            auto [row, col] = waiting.top();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                // We go against the flow, so a step may not go down.
                if (reached[r][c] || heights[r][c] < heights[row][col]) continue;
                reached[r][c] = true;
                waiting.push({r, c});
            }
        }
        return reached;
    }
};
