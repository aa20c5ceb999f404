class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        int kept = 0;
        for (int number : nums) {
            // Ask the kept part, since what lies behind the reader may have been overwritten.
            if (kept < 2 || number != nums[kept - 2]) {
                nums[kept++] = number;
            }
        }
        return kept;
    }
};
