class Solution {
public:
    vector<int> searchRange(vector<int>& nums, int target) {
        int first = firstAtLeast(nums, target);
        int last = firstAtLeast(nums, target + 1) - 1;
        if (first > last) {
            return {-1, -1};
        }
        return {first, last};
    }

private:
    int firstAtLeast(const vector<int>& nums, int value) {
        int low = 0, high = nums.size();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;  // Even on a match: an earlier one may exist.
            }
        }
        return low;
    }
};
