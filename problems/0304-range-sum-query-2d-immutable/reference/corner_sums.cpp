class NumMatrix {
    // sums[r][c] is the total of the first r rows and the first c columns.
    vector<vector<int>> sums;

public:
    NumMatrix(vector<vector<int>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size();
        sums.assign(rows + 1, vector<int>(columns + 1));
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                sums[r + 1][c + 1] = matrix[r][c] + sums[r][c + 1] + sums[r + 1][c] - sums[r][c];
            }
        }
    }

    int sumRegion(int row1, int col1, int row2, int col2) {
        return sums[row2 + 1][col2 + 1] - sums[row1][col2 + 1] - sums[row2 + 1][col1] +
               sums[row1][col1];
    }
};
