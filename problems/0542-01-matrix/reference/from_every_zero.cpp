constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int rows = mat.size(), cols = mat[0].size();
        vector distance(rows, vector<int>(cols, -1));
        queue<array<int, 2>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (mat[row][col] != 0) continue;
                distance[row][col] = 0;
                waiting.push({row, col});
            }
        }
        while (!waiting.empty()) {
            auto [row, col] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (distance[r][c] >= 0) continue;  // The first visit is from the nearest zero.
                distance[r][c] = distance[row][col] + 1;
                waiting.push({r, c});
            }
        }
        return distance;
    }
};
