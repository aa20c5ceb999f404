class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int number : nums) counts[number]++;
        // buckets[c] lists the numbers that occur exactly c times.
        vector<vector<int>> buckets(nums.size() + 1);
        for (auto [number, count] : counts) buckets[count].push_back(number);
        vector<int> top;
        // There is no tie for the last place, so whole buckets add up to exactly k.
        for (int count = nums.size(); ssize(top) < k; count--) {
            top.insert(top.end(), buckets[count].begin(), buckets[count].end());
        }
        return top;
    }
};
