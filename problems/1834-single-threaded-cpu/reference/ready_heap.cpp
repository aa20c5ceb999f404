class Solution {
public:
    vector<int> getOrder(vector<vector<int>>& tasks) {
        size_t n = tasks.size(), seen = 0;
        vector<int> arrivals(n), order;
        iota(arrivals.begin(), arrivals.end(), 0);
        ranges::sort(arrivals, {}, [&](int i) { return tasks[i][0]; });
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> ready;
        long long clock = 0;  // The durations add up past 32 bits.
        while (order.size() < n) {
            if (ready.empty()) clock = max<long long>(clock, tasks[arrivals[seen]][0]);
            for (; seen < n && tasks[arrivals[seen]][0] <= clock; seen++) {
                ready.emplace(tasks[arrivals[seen]][1], arrivals[seen]);
            }
            auto [duration, index] = ready.top();
            ready.pop();
            order.push_back(index);
            clock += duration;
        }
        return order;
    }
};
