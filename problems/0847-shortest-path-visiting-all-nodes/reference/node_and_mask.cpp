class Solution {
public:
    int shortestPathLength(vector<vector<int>>& graph) {
        int n = graph.size();
        vector seen(n, vector<bool>(1 << n));
        queue<array<int, 3>> waiting;
        for (int node = 0; node < n; node++) {
            seen[node][1 << node] = true;
            waiting.push({node, 1 << node, 0});
        }
        while (!waiting.empty()) {
            auto [node, covered, steps] = waiting.front();
            waiting.pop();
            if (covered == (1 << n) - 1) return steps;
            for (int other : graph[node]) {
                int mask = covered | (1 << other);
                if (seen[other][mask]) continue;  // A node may be visited again, but not a state.
                seen[other][mask] = true;
                waiting.push({other, mask, steps + 1});
            }
        }
        return -1;
    }
};
