class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        // The first `kept` numbers are final, and only zeros lie between them and `at`.
        size_t kept = 0;
        for (size_t at = 0; at < nums.size(); at++) {
            if (nums[at] != 0) swap(nums[kept++], nums[at]);
        }
    }
};
