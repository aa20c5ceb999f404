class Solution {
public:
    vector<int> rangeSums(vector<int>& nums, vector<vector<int>>& queries) {
        vector<int> prefix{0};  // prefix[i] is the sum of the first i elements.
        for (int value : nums) {
            prefix.push_back(prefix.back() + value);
        }
        vector<int> sums;
        for (const auto& query : queries) {
            sums.push_back(prefix[query[1] + 1] - prefix[query[0]]);
        }
        return sums;
    }
};
