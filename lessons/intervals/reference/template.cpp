class Solution {
public:
    int coveredLength(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        int total = 0, reach = 0;  // `reach` is the farthest end so far.
        for (const auto& interval : intervals) {
            int start = interval[0], end = interval[1];
            if (end > reach) {
                total += end - max(start, reach);  // Only the part beyond it is new.
                reach = end;
            }
        }
        return total;
    }
};
