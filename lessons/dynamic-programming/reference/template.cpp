class Solution {
public:
    int cheapestHops(vector<int>& tolls, int reach) {
        int n = tolls.size();
        vector<int> best(n, INT_MAX);  // best[i] is the least toll to end on stone i.
        best[0] = tolls[0];
        for (int i = 1; i < n; i++) {
            for (int from = max(0, i - reach); from < i; from++) {  // Try each last hop.
                best[i] = min(best[i], best[from] + tolls[i]);
            }
        }
        return best.back();
    }
};
