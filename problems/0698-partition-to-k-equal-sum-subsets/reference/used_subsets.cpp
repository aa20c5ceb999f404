class Solution {
public:
    bool canPartitionKSubsets(vector<int>& nums, int k) {
        int n = nums.size(), total = accumulate(nums.begin(), nums.end(), 0), target = total / k;
        vector<bool> failed(1 << n);
        function<bool(int, int)> fill = [&](int used, int filled) {
            if (used == (1 << n) - 1) return true;
            if (failed[used]) return false;
            for (int i = 0; i < n; i++) {
                if ((used >> i & 1) || filled + nums[i] > target) continue;
                // A complete group starts the next one at 0.
                if (fill(used | 1 << i, (filled + nums[i]) % target)) return true;
            }
            failed[used] = true;
            return false;
        };
        return total % k == 0 && fill(0, 0);
    }
};
