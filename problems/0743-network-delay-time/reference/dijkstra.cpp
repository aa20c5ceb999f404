class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> links(n + 1);
        for (const auto& link : times) links[link[0]].push_back({link[1], link[2]});

        vector<int> best(n + 1, INT_MAX);
        best[k] = 0;
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        heap.push({0, k});
        while (!heap.empty()) {
            auto [time, node] = heap.top();
            heap.pop();
            if (time > best[node]) continue;  // A quicker route was found after this was pushed.
            for (auto [target, delay] : links[node]) {
                if (time + delay < best[target]) {
                    best[target] = time + delay;
                    heap.push({time + delay, target});
                }
            }
        }
        int last = *max_element(best.begin() + 1, best.end());
        return last == INT_MAX ? -1 : last;
    }
};
