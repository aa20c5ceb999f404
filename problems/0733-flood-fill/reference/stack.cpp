constexpr int DIRECTIONS[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
        int rows = image.size(), cols = image[0].size();
        int old = image[sr][sc];
        if (old == color) return image;  // The paint could not mark a pixel as visited.
        image[sr][sc] = color;
        stack<pair<int, int>> waiting;
        waiting.push({sr, sc});
        while (!waiting.empty()) {
            auto [row, col] = waiting.top();
            waiting.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int r = row + dr, c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (image[r][c] != old) continue;
                image[r][c] = color;
                waiting.push({r, c});
            }
        }
        return image;
    }
};
