class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> passed;
        for (int at = 0; at < ssize(nums); at++) {
            // Look up before inserting, so that a position cannot pair with itself.
            auto partner = passed.find(target - nums[at]);
            if (partner != passed.end()) return {partner->second, at};
            passed[nums[at]] = at;
        }
        return {};
    }
};
