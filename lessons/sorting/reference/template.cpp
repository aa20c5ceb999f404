class Solution {
public:
    int smallestGap(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        int best = nums[1] - nums[0];
        for (size_t i = 2; i < nums.size(); i++) {
            best = min(best, nums[i] - nums[i - 1]);  // Only neighbours can be closest.
        }
        return best;
    }
};
