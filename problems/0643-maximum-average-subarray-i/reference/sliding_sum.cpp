class Solution {
public:
    double findMaxAverage(vector<int>& nums, int k) {
        int total = accumulate(nums.begin(), nums.begin() + k, 0);
        int best = total;  // Not 0, since every sum may be negative.
        for (int end = k; end < (int)nums.size(); end++) {
            total += nums[end] - nums[end - k];
            best = max(best, total);
        }
        return (double)best / k;
    }
};
