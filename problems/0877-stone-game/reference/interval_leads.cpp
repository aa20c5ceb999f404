class Solution {
public:
    bool stoneGame(vector<int>& piles) {
        int n = piles.size();
        vector<int> lead = piles;  // lead[right] is the mover's lead on piles[left..right].
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 1; right < n; right++) {
                lead[right] = max(piles[left] - lead[right], piles[right] - lead[right - 1]);
            }
        }
        return lead.back() > 0;
    }
};
