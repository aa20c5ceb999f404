class Solution {
public:
    bool containsNearbyDuplicate(vector<int>& nums, int k) {
        unordered_map<int, int> latest;
        for (int at = 0; at < ssize(nums); at++) {
            auto earlier = latest.find(nums[at]);
            if (earlier != latest.end() && at - earlier->second <= k) return true;
            // For every later element, this copy is nearer than the old one.
            latest[nums[at]] = at;
        }
        return false;
    }
};
