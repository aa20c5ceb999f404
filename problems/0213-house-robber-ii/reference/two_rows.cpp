class Solution {
    int bestInRow(const vector<int>& nums, int start, int end) {
        int earlier = 0, best = 0;
        for (int house = start; house < end; house++) {
            int robbed = earlier + nums[house];
            earlier = best;
            best = max(best, robbed);
        }
        return best;
    }

public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        if (n == 1) return nums[0];
        // Every plan spares at least one of the two ends.
        return max(bestInRow(nums, 1, n), bestInRow(nums, 0, n - 1));
    }
};
