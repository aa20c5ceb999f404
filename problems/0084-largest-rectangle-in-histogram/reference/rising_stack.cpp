class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        vector<int> rising;
        int n = heights.size(), best = 0;
        for (int right = 0; right <= n; right++) {
            // A last bar of height 0 pops every bar that is left.
            int height = right < n ? heights[right] : 0;
            while (!rising.empty() && heights[rising.back()] >= height) {
                int top = rising.back();
                rising.pop_back();
                // The bar underneath is the nearest lower one on the left.
                int left = rising.empty() ? 0 : rising.back() + 1;
                best = max(best, heights[top] * (right - left));
            }
            rising.push_back(right);
        }
        return best;
    }
};
