class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int rows = board.size(), columns = board[0].size();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                int neighbours = -board[r][c];  // The block includes the cell itself.
                for (int i = max(r - 1, 0); i < min(r + 2, rows); i++) {
                    for (int j = max(c - 1, 0); j < min(c + 2, columns); j++) {
                        neighbours += board[i][j] & 1;
                    }
                }
                if (neighbours == 3 || (neighbours == 2 && board[r][c] == 1)) {
                    board[r][c] |= 2;  // The new state goes in the second bit.
                }
            }
        }
        for (auto& row : board) {
            for (int& cell : row) {
                cell >>= 1;
            }
        }
    }
};
