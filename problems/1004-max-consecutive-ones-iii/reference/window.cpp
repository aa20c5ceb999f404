class Solution {
public:
    int longestOnes(vector<int>& nums, int k) {
        int start = 0, zeros = 0, best = 0;
        for (int end = 0; end < (int)nums.size(); end++) {
            if (nums[end] == 0) {
                zeros++;
            }
            while (zeros > k) {  // Shrink until the oldest zero has left.
                if (nums[start] == 0) {
                    zeros--;
                }
                start++;
            }
            best = max(best, end - start + 1);
        }
        return best;
    }
};
