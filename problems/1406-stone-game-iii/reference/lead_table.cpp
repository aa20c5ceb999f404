class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        int n = stoneValue.size();
        vector<int> lead(n + 1);  // How far the player to move can finish ahead.
        for (int start = n - 1; start >= 0; start--) {
            lead[start] = INT_MIN;
            for (int last = start, taken = 0; last < min(start + 3, n); last++) {
                taken += stoneValue[last];
                lead[start] = max(lead[start], taken - lead[last + 1]);
            }
        }
        return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
    }
};
