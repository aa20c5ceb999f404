class Solution {
public:
    vector<vector<int>> transpose(vector<vector<int>>& matrix) {
        int rows = matrix.size(), cols = matrix[0].size();
        vector<vector<int>> result(cols, vector<int>(rows));  // The shape is turned too.
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) result[col][row] = matrix[row][col];
        }
        return result;
    }
};
