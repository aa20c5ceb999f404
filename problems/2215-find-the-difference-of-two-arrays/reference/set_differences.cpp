class Solution {
public:
    vector<vector<int>> findDifference(vector<int>& nums1, vector<int>& nums2) {
        // A set drops the repeats, and makes each look-up quick.
        unordered_set<int> first(nums1.begin(), nums1.end()), second(nums2.begin(), nums2.end());
        vector<int> onlyFirst, onlySecond;
        for (int value : first) {
            if (!second.contains(value)) onlyFirst.push_back(value);
        }
        for (int value : second) {
            if (!first.contains(value)) onlySecond.push_back(value);
        }
        return {onlyFirst, onlySecond};
    }
};
