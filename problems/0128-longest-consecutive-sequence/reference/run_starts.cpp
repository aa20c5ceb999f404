class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> present(nums.begin(), nums.end());
        int longest = 0;
        for (int start : present) {
            // A number with a predecessor is counted as part of an earlier start's run.
            if (present.contains(start - 1)) continue;
            int length = 1;
            while (present.contains(start + length)) length++;
            longest = max(longest, length);
        }
        return longest;
    }
};
