class Solution {
public:
    vector<int> cheapest(int n, vector<vector<int>>& edges) {
        vector<vector<pair<int, int>>> roads(n);
        for (const auto& edge : edges) roads[edge[0]].push_back({edge[1], edge[2]});
        vector<int> best(n, -1);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        heap.push({0, 0});  // {cost, node}
        while (!heap.empty()) {
            auto [cost, node] = heap.top();
            heap.pop();
            if (best[node] >= 0) continue;  // A route that was no dearer has settled it.
            best[node] = cost;
            for (auto [other, weight] : roads[node]) heap.push({cost + weight, other});
        }
        return best;
    }
};
