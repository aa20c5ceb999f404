class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<tuple<int, int, int>>
            nearest;  // The furthest is on top, ready to be dropped.
        for (const auto& point : points) {
            int x = point[0], y = point[1];
            nearest.push({x * x + y * y, x, y});
            if ((int)nearest.size() > k) {
                nearest.pop();
            }
        }
        vector<vector<int>> result;
        for (; !nearest.empty(); nearest.pop()) {
            auto [squared, x, y] = nearest.top();
            result.push_back({x, y});
        }
        return result;
    }
};
