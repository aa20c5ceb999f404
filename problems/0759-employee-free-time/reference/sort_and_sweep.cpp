class Solution {
public:
    vector<Interval> employeeFreeTime(vector<vector<Interval>> schedule) {
        vector<Interval> intervals, gaps;
        for (const auto& own : schedule) intervals.insert(intervals.end(), own.begin(), own.end());
        ranges::sort(intervals, {}, &Interval::start);
        int busyUntil = intervals[0].end;
        for (const Interval& interval : intervals) {
            if (interval.start > busyUntil) gaps.emplace_back(busyUntil, interval.start);
            busyUntil = max(busyUntil, interval.end);  // It may lie inside an earlier one.
        }
        return gaps;
    }
};
