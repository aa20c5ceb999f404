class Solution {
public:
    vector<int> findBuildings(vector<int>& heights) {
        vector<int> views;
        int tallest = 0;  // Of the buildings to the right.
        for (int i = heights.size() - 1; i >= 0; i--) {
            if (heights[i] > tallest) {
                views.push_back(i);
                tallest = heights[i];
            }
        }
        ranges::reverse(views);
        return views;
    }
};
