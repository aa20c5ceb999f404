class Solution {
public:
    void sortColors(vector<int>& nums) {
        int low = 0, i = 0, high = nums.size() - 1;
        while (i <= high) {
            if (nums[i] == 0) {
                swap(nums[low++], nums[i++]);
            } else if (nums[i] == 2) {
                swap(nums[i], nums[high--]);  // The value that comes back is unread, so i stays.
            } else {
                i++;
            }
        }
    }
};
