class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        // Flipping every sign negates the result, so the sign of the target does not matter.
        int doubled = accumulate(nums.begin(), nums.end(), 0) - abs(target);
        if (doubled < 0 || doubled % 2 == 1) return 0;
        int wanted = doubled / 2;
        vector<int> ways(wanted + 1);
        ways[0] = 1;
        for (int number : nums) {
            // Going downwards uses each number at most once.
            for (int total = wanted; total >= number; total--) ways[total] += ways[total - number];
        }
        return ways[wanted];
    }
};
