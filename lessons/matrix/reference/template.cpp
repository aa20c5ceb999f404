class Solution {
public:
    vector<int> diagonalSums(vector<vector<int>>& grid) {
        int rows = grid.size(), columns = grid[0].size();
        vector<int> sums(rows + columns - 1);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                sums[row + column] += grid[row][column];  // One diagonal has one such sum.
            }
        }
        return sums;
    }
};
