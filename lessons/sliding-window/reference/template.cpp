class Solution {
public:
    int longestWithin(vector<int>& nums, int budget) {
        int n = nums.size(), left = 0, total = 0, best = 0;
        for (int right = 0; right < n; right++) {
            total += nums[right];     // Take the new element in.
            while (total > budget) {  // Shrink while the window is invalid.
                total -= nums[left++];
            }
            best = max(best, right - left + 1);  // Record.
        }
        return best;
    }
};
