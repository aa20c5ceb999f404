constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int minimumSeconds(vector<vector<string>>& land) {
        int rows = land.size(), cols = land[0].size();
        auto floods = floodTimes(land);
        vector seen(rows, vector<bool>(cols));
        queue<array<int, 3>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                seen[row][col] = land[row][col] == "S";
                if (seen[row][col]) waiting.push({row, col, 0});
            }
        }
        while (!waiting.empty()) {
            auto [row, col, seconds] = waiting.front();
            waiting.pop();
            if (land[row][col] == "D") return seconds;
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (land[r][c] == "X" || seen[r][c]) continue;
                if (seconds + 1 >= floods[r][c]) continue;  // A tie with the water drowns you.
                seen[r][c] = true;
                waiting.push({r, c, seconds + 1});
            }
        }
        return -1;
    }

private:
    vector<vector<int>> floodTimes(const vector<vector<string>>& land) {
        int rows = land.size(), cols = land[0].size();
        vector floods(rows, vector<int>(cols, INT_MAX));
        queue<array<int, 2>> waiting;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (land[row][col] != "*") continue;
                floods[row][col] = 0;
                waiting.push({row, col});
            }
        }
        while (!waiting.empty()) {
            auto [row, col] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (land[r][c] == "X" || land[r][c] == "D" || floods[r][c] != INT_MAX) continue;
                floods[r][c] = floods[row][col] + 1;
                waiting.push({r, c});
            }
        }
        return floods;
    }
};
