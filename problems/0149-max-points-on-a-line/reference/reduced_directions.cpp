class Solution {
public:
    int maxPoints(vector<vector<int>>& points) {
        ranges::sort(points);  // Later points are then never in opposite directions.
        int most = 1;
        for (size_t i = 0; i < points.size(); i++) {
            unordered_map<int, int> counts;
            for (size_t j = i + 1; j < points.size(); j++) {
                int across = points[j][0] - points[i][0], up = points[j][1] - points[i][1];
                int divisor = gcd(across, up);
                // A pair has no hash. up has at most 40,001 values, so both fit in one number.
                int direction = across / divisor * 40001 + up / divisor;
                most = max(most, ++counts[direction] + 1);
            }
        }
        return most;
    }
};
