class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        ranges::reverse(matrix);
        for (size_t r = 0; r < matrix.size(); r++) {
            for (size_t c = 0; c < r;
                 c++) {  // Only below the diagonal, or each pair is swapped twice.
                swap(matrix[r][c], matrix[c][r]);
            }
        }
    }
};
