constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int trapRainWater(vector<vector<int>>& heightMap) {
        int rows = heightMap.size(), cols = heightMap[0].size();
        vector seen(rows, vector<bool>(cols));
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> heap;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                seen[row][col] = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
                if (seen[row][col]) heap.push({heightMap[row][col], row, col});
            }
        }

        int volume = 0;
        while (!heap.empty()) {
            auto [level, row, col] = heap.top();
            heap.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (seen[r][c]) continue;
                seen[r][c] = true;
                // Its water is part of the wall too.
                int surface = max(level, heightMap[r][c]);
                volume += surface - heightMap[r][c];
                heap.push({surface, r, c});
            }
        }
        return volume;
    }
};
