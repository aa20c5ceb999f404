class Solution {
public:
    int jobScheduling(vector<int>& startTime, vector<int>& endTime, vector<int>& profit) {
        vector<array<int, 3>> jobs;
        for (size_t i = 0; i < profit.size(); i++)
            jobs.push_back({endTime[i], startTime[i], profit[i]});
        ranges::sort(jobs);
        ranges::sort(endTime);
        vector<int> best{0};  // best[i] is the most from the first i jobs.
        for (auto [end, start, pay] : jobs) {
            int fits = ranges::upper_bound(endTime, start) - endTime.begin();
            best.push_back(max(best.back(), best[fits] + pay));
        }
        return best.back();
    }
};
