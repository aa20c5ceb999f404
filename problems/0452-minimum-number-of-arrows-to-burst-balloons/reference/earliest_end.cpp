class Solution {
public:
    int findMinArrowShots(vector<vector<int>>& points) {
        ranges::sort(points, [](const auto& a, const auto& b) { return a[1] < b[1]; });
        int arrows = 1, last = points[0][1];
        for (const auto& balloon : points) {
            if (balloon[0] > last) {  // No arrow so far has burst it.
                arrows++;
                last = balloon[1];
            }
        }
        return arrows;
    }
};
