class Solution {
public:
    vector<vector<int>> kSmallestPairs(vector<int>& nums1, vector<int>& nums2, int k) {
        using Cell = tuple<int, int, int>;  // (sum, row, column): the first unused pair of its row.
        priority_queue<Cell, vector<Cell>, greater<>> heap;
        for (int row = 0; row < min(k, (int)nums1.size()); row++) {
            heap.push({nums1[row] + nums2[0], row, 0});
        }
        vector<vector<int>> pairs;
        while ((int)pairs.size() < k) {
            auto [sum, row, column] = heap.top();
            heap.pop();
            pairs.push_back({nums1[row], nums2[column]});
            if (column + 1 < (int)nums2.size()) {
                heap.push({nums1[row] + nums2[column + 1], row, column + 1});
            }
        }
        return pairs;
    }
};
