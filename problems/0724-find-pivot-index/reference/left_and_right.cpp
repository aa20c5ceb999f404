class Solution {
public:
    int pivotIndex(vector<int>& nums) {
        int left = 0, right = accumulate(nums.begin(), nums.end(), 0);
        for (int index = 0; index < ssize(nums); index++) {
            // During its own test, the element is on neither side.
            right -= nums[index];
            if (left == right) return index;
            left += nums[index];
        }
        return -1;
    }
};
