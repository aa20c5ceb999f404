class Solution {
public:
    int longestSubarray(vector<int>& nums) {
        int start = 0, zeros = 0, best = 0;
        for (int end = 0; end < (int)nums.size(); end++) {
            if (nums[end] == 0) {
                zeros++;
            }
            while (zeros > 1) {
                if (nums[start] == 0) {
                    zeros--;
                }
                start++;
            }
            best = max(best, end - start);  // The length, less the deleted element.
        }
        return best;
    }
};
