class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        ranges::sort(intervals);
        vector<int> order(queries.size());
        iota(order.begin(), order.end(), 0);
        ranges::sort(order, [&](int a, int b) { return queries[a] < queries[b]; });

        // A min-heap of (size, right end).
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> started;
        vector<int> sizes(queries.size());
        size_t at = 0;
        for (int index : order) {
            for (; at < intervals.size() && intervals[at][0] <= queries[index]; at++) {
                started.push({intervals[at][1] - intervals[at][0] + 1, intervals[at][1]});
            }
            while (!started.empty() && started.top().second < queries[index]) {
                started.pop();  // It is of no use to later queries either.
            }
            sizes[index] = started.empty() ? -1 : started.top().first;
        }
        return sizes;
    }
};
