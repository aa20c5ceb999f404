class Solution {
public:
    int maxOperations(vector<int>& nums, int k) {
        sort(nums.begin(), nums.end());
        int left = 0, right = nums.size() - 1, moves = 0;
        while (left < right) {
            int total = nums[left] + nums[right];
            if (total < k) {
                left++;
            } else if (total > k) {
                right--;
            } else {
                // Both numbers are used up.
                moves++;
                left++;
                right--;
            }
        }
        return moves;
    }
};
