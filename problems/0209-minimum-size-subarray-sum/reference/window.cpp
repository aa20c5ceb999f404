class Solution {
public:
    int minSubArrayLen(int target, vector<int>& nums) {
        int n = nums.size(), start = 0, total = 0;
        int best = n + 1;  // Longer than any real subarray.
        for (int end = 0; end < n; end++) {
            total += nums[end];
            while (total >= target) {
                best = min(best, end - start + 1);
                total -= nums[start++];
            }
        }
        return best <= n ? best : 0;
    }
};
