class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int n = nums.size();
        int missing = n;  // The one number of the range that is not an index.
        for (int index = 0; index < n; index++) {
            missing ^= index ^ nums[index];
        }
        return missing;
    }
};
