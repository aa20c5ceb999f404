class Solution {
public:
    int numSubarrayProductLessThanK(vector<int>& nums, int k) {
        int left = 0, count = 0, product = 1;
        for (int right = 0; right < ssize(nums); right++) {
            product *= nums[right];
            while (left <= right && product >= k) product /= nums[left++];
            count += right - left + 1;  // Each suffix of the window is good.
        }
        return count;
    }
};
