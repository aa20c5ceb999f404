class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        // How often each prefix sum has occurred. The empty prefix has the sum 0.
        unordered_map<int, int> seen{{0, 1}};
        int total = 0, count = 0;
        for (int value : nums) {
            total += value;
            if (seen.count(total - k)) count += seen[total - k];
            seen[total]++;
        }
        return count;
    }
};
