class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] == 1) return -1;
        grid[0][0] = 1;
        queue<array<int, 3>> waiting;
        waiting.push({0, 0, 1});
        while (!waiting.empty()) {
            auto [row, col, length] = waiting.front();
            waiting.pop();
            if (row == n - 1 && col == n - 1) return length;
            for (int r = max(row - 1, 0); r <= min(row + 1, n - 1); r++) {
                for (int c = max(col - 1, 0); c <= min(col + 1, n - 1); c++) {
                    if (grid[r][c] == 1) continue;
                    grid[r][c] = 1;  // Block it now, so that it is queued only once.
                    waiting.push({r, c, length + 1});
                }
            }
        }
        return -1;
    }
};
