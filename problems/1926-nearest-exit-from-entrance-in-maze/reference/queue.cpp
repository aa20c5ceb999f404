constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int nearestExit(vector<vector<char>>& maze, vector<int>& entrance) {
        int rows = maze.size(), cols = maze[0].size();
        maze[entrance[0]][entrance[1]] = '+';  // We never step into it, so it is never an exit.
        queue<array<int, 3>> waiting;
        waiting.push({entrance[0], entrance[1], 0});
        while (!waiting.empty()) {
            auto [row, col, steps] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (maze[r][c] == '+') continue;
                if (r == 0 || r == rows - 1 || c == 0 || c == cols - 1) return steps + 1;
                maze[r][c] = '+';
                waiting.push({r, c, steps + 1});
            }
        }
        return -1;
    }
};
