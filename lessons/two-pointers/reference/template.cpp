class Solution {
public:
    int pairsBelow(vector<int>& nums, int limit) {
        int left = 0, right = nums.size() - 1, pairs = 0;
        while (left < right) {
            if (nums[left] + nums[right] < limit) {
                pairs += right - left;  // Every partner up to `right` works too.
                left++;
            } else {
                right--;  // Even the smallest partner is too large.
            }
        }
        return pairs;
    }
};
