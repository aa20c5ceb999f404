class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0, high = nums.size() - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) {
                return middle;
            }
            bool goLeft;
            if (nums[low] <= nums[middle]) {  // The left half is sorted.
                goLeft = nums[low] <= target && target < nums[middle];
            } else {  // The right half is sorted.
                goLeft = !(nums[middle] < target && target <= nums[high]);
            }
            if (goLeft) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return -1;
    }
};
