class Solution {
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        unordered_map<int, vector<int>> busesAt;
        for (int bus = 0; bus < ssize(routes); bus++) {
            for (int stop : routes[bus]) busesAt[stop].push_back(bus);
        }

        vector<bool> boarded(routes.size());
        queue<array<int, 2>> waiting;
        waiting.push({source, 0});
        while (!waiting.empty()) {
            auto [stop, rides] = waiting.front();
            waiting.pop();
            if (stop == target) return rides;
            for (int bus : busesAt[stop]) {
                if (boarded[bus]) continue;
                boarded[bus] = true;
                for (int next : routes[bus]) waiting.push({next, rides + 1});
            }
            busesAt[stop].clear();  // A second visit to this stop finds nothing.
        }
        return -1;
    }
};
