class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 == 1) return false;
        int half = total / 2;
        vector<char> reachable(half + 1);
        reachable[0] = true;
        for (int number : nums) {
            // Going downwards, the entry that is read does not use this number yet.
            for (int target = half; target >= number; target--)
                reachable[target] |= reachable[target - number];
        }
        return reachable[half];
    }
};
