class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        int kept = 1;  // The first element always stays.
        for (size_t at = 1; at < nums.size(); at++) {
            if (nums[at] != nums[kept - 1]) {
                nums[kept++] = nums[at];
            }
        }
        return kept;
    }
};
