class Solution {
public:
    int getFood(vector<vector<char>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector<pair<int, int>> frontier;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == '*') frontier.emplace_back(r, c);
            }
        }
        for (int steps = 1; !frontier.empty(); steps++) {
            for (auto [row, col] : exchange(frontier, {})) {
                for (auto [r, c] :
                     {pair{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
                    if (r < 0 || r == rows || c < 0 || c == cols) continue;
                    if (grid[r][c] == '#') return steps;
                    if (grid[r][c] != 'O') continue;
                    grid[r][c] = 'X';  // Marked now, so that it is queued only once.
                    frontier.emplace_back(r, c);
                }
            }
        }
        return -1;
    }
};
