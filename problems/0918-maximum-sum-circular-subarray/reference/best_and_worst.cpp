class Solution {
public:
    int maxSubarraySumCircular(vector<int>& nums) {
        int high = 0, low = 0, best = nums[0], worst = nums[0], total = 0;
        for (int number : nums) {
            high = max(high, 0) + number;
            low = min(low, 0) + number;
            best = max(best, high);
            worst = min(worst, low);
            total += number;
        }
        // If every number is negative, removing the worst subarray would leave nothing.
        return best < 0 ? best : max(best, total - worst);
    }
};
