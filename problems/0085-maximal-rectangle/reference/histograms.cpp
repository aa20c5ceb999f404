class Solution {
public:
    int maximalRectangle(vector<vector<char>>& matrix) {
        int n = matrix[0].size(), largest = 0;
        vector<int> heights(n + 1);  // The last stays 0, and empties the stack.
        for (const auto& row : matrix) {
            for (int col = 0; col < n; col++) heights[col] = row[col] == '1' ? heights[col] + 1 : 0;
            vector<int> rising;
            for (int col = 0; col <= n; col++) {
                while (!rising.empty() && heights[rising.back()] >= heights[col]) {
                    int top = heights[rising.back()];
                    rising.pop_back();
                    int left = rising.empty() ? 0 : rising.back() + 1;
                    largest = max(largest, top * (col - left));
                }
                rising.push_back(col);
            }
        }
        return largest;
    }
};
