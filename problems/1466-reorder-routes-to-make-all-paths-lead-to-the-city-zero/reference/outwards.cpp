class Solution {
public:
    int minReorder(int n, vector<vector<int>>& connections) {
        vector<vector<pair<int, int>>> roads(n);
        for (const auto& road : connections) {
            // If we walk a road forwards, it points away from 0, and costs 1.
            roads[road[0]].push_back({road[1], 1});
            roads[road[1]].push_back({road[0], 0});
        }

        int turned = 0;
        stack<pair<int, int>> waiting;
        waiting.push({0, -1});
        while (!waiting.empty()) {
            auto [city, parent] = waiting.top();
            waiting.pop();
            for (auto [other, cost] : roads[city]) {
                if (other == parent) continue;
                turned += cost;
                waiting.push({other, city});
            }
        }
        return turned;
    }
};
