class Solution {
public:
    vector<vector<int>> generate(int numRows) {
        vector<vector<int>> triangle;
        for (int r = 0; r < numRows; r++) {
            triangle.emplace_back(r + 1, 1);  // The two ends stay 1.
            for (int col = 1; col < r; col++) {
                triangle[r][col] = triangle[r - 1][col - 1] + triangle[r - 1][col];
            }
        }
        return triangle;
    }
};
