class Solution {
public:
    int findMaxLength(vector<int>& nums) {
        unordered_map<int, int> first{{0, -1}};  // Where each balance first occurred.
        int balance = 0, longest = 0;
        for (int i = 0; i < ssize(nums); i++) {
            balance += nums[i] == 1 ? 1 : -1;
            first.try_emplace(balance, i);
            longest = max(longest, i - first[balance]);
        }
        return longest;
    }
};
