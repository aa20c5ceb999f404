constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int shortestDistance(vector<vector<int>>& maze, vector<int>& start, vector<int>& destination) {
        int rows = maze.size(), cols = maze[0].size();
        vector done(rows, vector<bool>(cols));
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> heap;
        heap.push({0, start[0], start[1]});
        while (!heap.empty()) {
            auto [distance, row, col] = heap.top();
            heap.pop();
            if (row == destination[0] && col == destination[1]) return distance;
            if (done[row][col]) continue;  // A place is final only when it leaves the heap.
            done[row][col] = true;
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row, c = col, total = distance;
                while (isEmpty(maze, r + dr, c + dc)) {
                    r += dr;
                    c += dc;
                    total++;
                }
                if (!done[r][c]) heap.push({total, r, c});
            }
        }
        return -1;
    }

private:
    bool isEmpty(const vector<vector<int>>& maze, int r, int c) {
        return r >= 0 && r < ssize(maze) && c >= 0 && c < ssize(maze[0]) && maze[r][c] == 0;
    }
};
