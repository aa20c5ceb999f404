class Solution {
public:
    bool uniqueOccurrences(vector<int>& arr) {
        unordered_map<int, int> counts;
        for (int value : arr) counts[value]++;
        // The set is smaller than the map if two values share a count.
        unordered_set<int> seen;
        for (auto [value, count] : counts) seen.insert(count);
        return seen.size() == counts.size();
    }
};
