class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        int n = intervals.size(), start = newInterval[0], end = newInterval[1], at = 0;
        vector<vector<int>> result;
        while (at < n && intervals[at][1] < start) {  // Wholly before.
            result.push_back(intervals[at++]);
        }
        while (at < n && intervals[at][0] <= end) {  // These meet the new one.
            start = min(start, intervals[at][0]);
            end = max(end, intervals[at][1]);
            at++;
        }
        result.push_back({start, end});
        result.insert(result.end(), intervals.begin() + at, intervals.end());
        return result;
    }
};
