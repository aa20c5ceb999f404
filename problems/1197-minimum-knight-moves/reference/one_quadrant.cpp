class Solution {
public:
    int minKnightMoves(int x, int y) {
        const int jumps[][2] = {{1, 2},  {2, 1},  {-1, 2},  {-2, 1},
                                {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
        // The board is symmetric. Everything is shifted by the margin of 2.
        int goalCol = abs(x) + 2, goalRow = abs(y) + 2;
        vector<vector<int>> moves(goalCol + 3, vector<int>(goalRow + 3, -1));
        moves[2][2] = 0;
        queue<pair<int, int>> todo;
        todo.emplace(2, 2);
        while (moves[goalCol][goalRow] < 0) {
            auto [col, row] = todo.front();
            todo.pop();
            for (auto [a, b] : jumps) {
                int c = col + a, r = row + b;
                if (c < 0 || c > goalCol + 2 || r < 0 || r > goalRow + 2 || moves[c][r] >= 0)
                    continue;
                moves[c][r] = moves[col][row] + 1;
                todo.emplace(c, r);
            }
        }
        return moves[goalCol][goalRow];
    }
};
