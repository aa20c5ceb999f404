class Solution {
public:
    vector<int> intersection(vector<int>& nums1, vector<int>& nums2) {
        unordered_set<int> waiting(nums1.begin(), nums1.end());
        vector<int> common;
        for (int number : nums2) {
            if (waiting.erase(number)) common.push_back(number);  // So it is reported only once.
        }
        return common;
    }
};
