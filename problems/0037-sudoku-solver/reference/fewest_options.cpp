class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell / 9][cell % 9] != '.') toggle(cell, board[cell / 9][cell % 9] - '0');
        }
        solve(board);
    }

private:
    // Bit d is set where the digit d is used. A cell is row * 9 + col.
    array<bitset<10>, 9> rows, cols, boxes;

    void toggle(int cell, int digit) {
        rows[cell / 9].flip(digit);
        cols[cell % 9].flip(digit);
        boxes[cell / 27 * 3 + cell % 9 / 3].flip(digit);
    }

    bitset<10> used(int cell) const {
        return rows[cell / 9] | cols[cell % 9] | boxes[cell / 27 * 3 + cell % 9 / 3];
    }

    bool solve(vector<vector<char>>& board) {
        int best = -1;  // The empty cell with the fewest options.
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell / 9][cell % 9] != '.') continue;
            if (best < 0 || used(cell).count() > used(best).count()) best = cell;
        }
        if (best < 0) return true;
        for (int digit = 1; digit <= 9; digit++) {
            if (used(best)[digit]) continue;
            board[best / 9][best % 9] = '0' + digit;
            toggle(best, digit);
            if (solve(board)) return true;
            toggle(best, digit);
        }
        board[best / 9][best % 9] = '.';
        return false;
    }
};
