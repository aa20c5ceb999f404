class Solution {
public:
    int countPairs(vector<int>& nums, int target) {
        unordered_map<int, int> seen;
        int pairs = 0;
        for (int value : nums) {
            // Ask about the earlier elements, and then join them.
            if (seen.count(target - value)) pairs += seen[target - value];
            seen[value]++;
        }
        return pairs;
    }
};
