class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        int rows = board.size(), columns = board[0].size();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (trace(board, word, row, column, 0)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    bool trace(vector<vector<char>>& board, const string& word, int row, int column, size_t index) {
        int rows = board.size(), columns = board[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns ||
            board[row][column] != word[index]) {
            return false;
        }
        if (index == word.size() - 1) {
            return true;
        }
        // No letter matches '#', so the path cannot come back to this cell.
        board[row][column] = '#';
        bool found = trace(board, word, row + 1, column, index + 1) ||
                     trace(board, word, row - 1, column, index + 1) ||
                     trace(board, word, row, column + 1, index + 1) ||
                     trace(board, word, row, column - 1, index + 1);
        board[row][column] = word[index];
        return found;
    }
};
