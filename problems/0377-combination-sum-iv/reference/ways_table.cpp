class Solution {
public:
    int combinationSum4(vector<int>& nums, int target) {
        vector<unsigned> ways(target + 1);  // A total that the answer does not use may wrap round.
        ways[0] = 1;
        for (int total = 1; total <= target; total++) {
            for (int number : nums) {
                if (number <= total) ways[total] += ways[total - number];
            }
        }
        return ways[target];
    }
};
