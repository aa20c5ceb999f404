constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), cols = board[0].size();
        stack<pair<int, int>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (row == 0 || row == rows - 1 || col == 0 || col == cols - 1) {
                    waiting.push({row, col});
                }
            }
        }
        while (!waiting.empty()) {
            auto [row, col] = waiting.top();
            waiting.pop();
            if (board[row][col] != 'O') continue;
            board[row][col] = 'S';  // Safe, and so not visited again.
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                waiting.push({r, c});
            }
        }
        for (auto& line : board) {
            for (char& cell : line) cell = cell == 'S' ? 'O' : 'X';
        }
    }
};
