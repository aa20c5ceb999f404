class Solution {
public:
    void rotate(vector<int>& nums, int k) {
        k %= nums.size();  // A full turn changes nothing.
        reverse(nums.begin(), nums.end());
        reverse(nums.begin(), nums.begin() + k);
        reverse(nums.begin() + k, nums.end());
    }
};
