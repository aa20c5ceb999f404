constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int latestDayToCross(int row, int col, vector<vector<int>>& cells) {
        vector floodsOn(row, vector<int>(col));
        for (int i = 0; i < row * col; i++) floodsOn[cells[i][0] - 1][cells[i][1] - 1] = i + 1;
        int possible = 0;            // All land.
        int impossible = row * col;  // All water.
        while (impossible - possible > 1) {
            int day = (possible + impossible) / 2;
            if (canCross(floodsOn, day)) {
                possible = day;
            } else {
                impossible = day;
            }
        }
        return possible;
    }

private:
    bool canCross(const vector<vector<int>>& floodsOn, int day) {
        int rows = floodsOn.size(), cols = floodsOn[0].size();
        vector seen(rows, vector<bool>(cols));
        queue<array<int, 2>> waiting;
        for (int col = 0; col < cols; col++) {
            seen[0][col] = true;
            if (floodsOn[0][col] > day) waiting.push({0, col});
        }
        while (!waiting.empty()) {
            auto [row, col] = waiting.front();
            waiting.pop();
            if (row == rows - 1) return true;
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (seen[r][c] || floodsOn[r][c] <= day) continue;
                seen[r][c] = true;
                waiting.push({r, c});
            }
        }
        return false;
    }
};
