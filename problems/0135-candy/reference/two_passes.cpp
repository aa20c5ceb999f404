class Solution {
public:
    int candy(vector<int>& ratings) {
        int n = ratings.size();
        vector<int> sweets(n, 1);
        for (int at = 1; at < n; at++) {
            if (ratings[at] > ratings[at - 1]) {
                sweets[at] = sweets[at - 1] + 1;
            }
        }
        for (int at = n - 2; at >= 0; at--) {
            if (ratings[at] > ratings[at + 1]) {
                sweets[at] = max(sweets[at], sweets[at + 1] + 1);  // Keep what the left side needs.
            }
        }
        return accumulate(sweets.begin(), sweets.end(), 0);
    }
};
