class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        vector<int>& notes = matrix[0];  // A zero here means that the column must be cleared.
        bool clearFirst = ranges::count(notes, 0) > 0;
        for (const auto& row : matrix) {
            for (size_t c = 0; c < row.size(); c++) {
                if (row[c] == 0) {
                    notes[c] = 0;
                }
            }
        }
        for (size_t r = 1; r < matrix.size(); r++) {
            bool clearRow = ranges::count(matrix[r], 0) > 0;
            for (size_t c = 0; c < notes.size(); c++) {
                if (clearRow || notes[c] == 0) {
                    matrix[r][c] = 0;
                }
            }
        }
        if (clearFirst) {
            ranges::fill(notes, 0);
        }
    }
};
