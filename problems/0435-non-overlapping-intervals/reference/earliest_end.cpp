class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        ranges::sort(intervals, [](const auto& a, const auto& b) { return a[1] < b[1]; });
        int freeFrom = INT_MIN;  // The end of the last interval kept.
        int removed = 0;
        for (const auto& interval : intervals) {
            if (interval[0] >= freeFrom) {
                freeFrom = interval[1];
            } else {
                removed++;
            }
        }
        return removed;
    }
};
