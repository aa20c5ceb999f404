class Solution {
public:
    int removeElement(vector<int>& nums, int val) {
        int kept = 0;  // Also where the next element that stays belongs.
        for (int number : nums) {
            if (number != val) {
                nums[kept++] = number;
            }
        }
        return kept;
    }
};
