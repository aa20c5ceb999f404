class Solution {
public:
    int firstAtLeast(vector<int>& nums, int target) {
        int low = 0, high = nums.size();
        while (low < high) {
            int middle = low + (high - low) / 2;  // low + high could overflow.
            if (nums[middle] >= target) {
                high = middle;  // The middle may be the answer, so keep it.
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
