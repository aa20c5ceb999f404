class Solution {
public:
    int maxArea(vector<int>& height) {
        int left = 0, right = height.size() - 1, most = 0;
        while (left < right) {
            most = max(most, (right - left) * min(height[left], height[right]));
            // The shorter wall can do no better with a nearer partner.
            if (height[left] < height[right])
                left++;
            else
                right--;
        }
        return most;
    }
};
