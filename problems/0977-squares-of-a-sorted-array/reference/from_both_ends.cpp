class Solution {
public:
    vector<int> sortedSquares(vector<int>& nums) {
        vector<int> squares(nums.size());
        // The largest square is at one of the ends.
        for (int left = 0, right = nums.size() - 1, place = right; place >= 0; place--) {
            int number = abs(nums[left]) > abs(nums[right]) ? nums[left++] : nums[right--];
            squares[place] = number * number;
        }
        return squares;
    }
};
