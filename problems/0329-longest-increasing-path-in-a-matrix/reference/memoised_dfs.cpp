class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int rows, columns;
    // A real length is at least 1, so 0 means not known yet.
    vector<vector<int>> lengths;

    int longest(const vector<vector<int>>& matrix, int r, int c) {
        if (lengths[r][c] == 0) {
            int onward = 0;
            for (auto& step : steps) {
                int y = r + step[0], x = c + step[1];
                if (y >= 0 && y < rows && x >= 0 && x < columns && matrix[y][x] > matrix[r][c])
                    onward = max(onward, longest(matrix, y, x));
            }
            lengths[r][c] = onward + 1;
        }
        return lengths[r][c];
    }

public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        rows = matrix.size();
        columns = matrix[0].size();
        lengths.assign(rows, vector<int>(columns));
        int best = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) best = max(best, longest(matrix, r, c));
        }
        return best;
    }
};
