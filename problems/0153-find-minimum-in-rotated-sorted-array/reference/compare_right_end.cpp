class Solution {
public:
    int findMin(vector<int>& nums) {
        int low = 0, high = nums.size() - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] > nums[high]) {
                low = middle + 1;  // The order drops after the middle.
            } else {
                high = middle;
            }
        }
        return nums[low];
    }
};
