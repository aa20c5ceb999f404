class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        int n = points.size(), total = 0;
        vector<int> distance(n, INT_MAX);  // From each outside point to the group.
        distance[0] = 0;
        vector<bool> joined(n);
        for (int round = 0; round < n; round++) {
            int nearest = -1;
            for (int i = 0; i < n; i++) {
                if (!joined[i] && (nearest < 0 || distance[i] < distance[nearest])) nearest = i;
            }
            joined[nearest] = true;
            total += distance[nearest];
            int x = points[nearest][0], y = points[nearest][1];
            // Only the new member can have brought a point closer.
            for (int i = 0; i < n; i++) {
                distance[i] = min(distance[i], abs(x - points[i][0]) + abs(y - points[i][1]));
            }
        }
        return total;
    }
};
