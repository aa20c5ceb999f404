class Solution {
public:
    long long maxScore(vector<int>& nums1, vector<int>& nums2, int k) {
        vector<pair<int, int>> pairs;
        for (size_t i = 0; i < nums1.size(); i++) {
            pairs.push_back({nums2[i], nums1[i]});
        }
        ranges::sort(pairs, greater<>());

        priority_queue<int, vector<int>, greater<>> chosen;
        long long total = 0, best = 0;
        for (auto [minimum, value] : pairs) {
            chosen.push(value);
            total += value;
            if ((int)chosen.size() == k) {
                best = max(best, total * minimum);
                total -= chosen.top();  // Keep the best k - 1 for the next pair.
                chosen.pop();
            }
        }
        return best;
    }
};
