constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int minPushBox(vector<vector<char>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        int player = 0, box = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 'S') player = row * cols + col;
                if (grid[row][col] == 'B') box = row * cols + col;
            }
        }
        vector done(rows * cols, vector<bool>(rows * cols));
        deque<array<int, 5>> waiting;
        waiting.push_back({player / cols, player % cols, box / cols, box % cols, 0});
        while (!waiting.empty()) {
            auto [row, col, boxRow, boxCol, pushes] = waiting.front();
            waiting.pop_front();
            if (grid[boxRow][boxCol] == 'T') return pushes;
            player = row * cols + col;
            box = boxRow * cols + boxCol;
            if (done[player][box]) continue;  // A state is final only when it leaves the deque.
            done[player][box] = true;
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == '#') continue;
                if (r != boxRow || c != boxCol) {
                    waiting.push_front({r, c, boxRow, boxCol, pushes});  // Walking is free.
                    continue;
                }
                int toRow = 2 * r - row;
                int toCol = 2 * c - col;
                if (toRow < 0 || toRow >= rows || toCol < 0 || toCol >= cols) continue;
                if (grid[toRow][toCol] != '#') waiting.push_back({r, c, toRow, toCol, pushes + 1});
            }
        }
        return -1;
    }
};
