class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int row = 0, col = matrix[0].size() - 1;
        while (row < ssize(matrix) && col >= 0) {
            if (matrix[row][col] == target) return true;
            // Too large rules out the column, and too small the row.
            if (matrix[row][col] > target)
                col--;
            else
                row++;
        }
        return false;
    }
};
