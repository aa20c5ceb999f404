class Solution {
public:
    int maximalSquare(vector<vector<char>>& matrix) {
        // Column c is stored at c + 1, so the first column has a 0 on its left.
        vector<int> above(matrix[0].size() + 1);
        int largest = 0;
        for (auto& row : matrix) {
            vector<int> here(above.size());
            for (size_t c = 0; c < row.size(); c++) {
                if (row[c] == '1') {
                    here[c + 1] = 1 + min({here[c], above[c + 1], above[c]});
                    largest = max(largest, here[c + 1]);
                }
            }
            swap(above, here);
        }
        return largest * largest;
    }
};
