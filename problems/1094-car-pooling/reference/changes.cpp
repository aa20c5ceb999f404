class Solution {
public:
    bool carPooling(vector<vector<int>>& trips, int capacity) {
        vector<int> changes(1001);
        for (const auto& trip : trips) {
            changes[trip[1]] += trip[0];
            changes[trip[2]] -= trip[0];  // Their seats are free at this very place.
        }
        int onBoard = 0;
        for (int change : changes) {
            onBoard += change;
            if (onBoard > capacity) return false;
        }
        return true;
    }
};
