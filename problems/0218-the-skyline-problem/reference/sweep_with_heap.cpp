class Solution {
public:
    vector<vector<int>> getSkyline(vector<vector<int>>& buildings) {
        vector<int> edges;
        for (const auto& building : buildings)
            edges.insert(edges.end(), {building[0], building[1]});
        ranges::sort(edges);
        priority_queue<pair<int, int>> heap;  // The height, and the right edge.
        vector<vector<int>> outline;
        auto next = buildings.begin();
        for (int x : edges) {
            for (; next != buildings.end() && (*next)[0] <= x; ++next)
                heap.emplace((*next)[2], (*next)[1]);
            // An ended building matters only on top.
            while (!heap.empty() && heap.top().second <= x) heap.pop();
            int height = heap.empty() ? 0 : heap.top().first;
            if (outline.empty() || outline.back()[1] != height) outline.push_back({x, height});
        }
        return outline;
    }
};
