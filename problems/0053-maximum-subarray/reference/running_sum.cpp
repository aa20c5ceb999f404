class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int endingHere = 0, best = nums[0];
        for (int number : nums) {
            // A negative sum can only harm what follows, so start afresh.
            endingHere = max(endingHere, 0) + number;
            best = max(best, endingHere);
        }
        return best;
    }
};
