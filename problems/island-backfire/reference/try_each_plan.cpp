class Solution {
public:
    int escapeIsland(int length, int start, int pace, int burn) {
        int best = INT_MAX;
        for (int fetch = 1; fetch < length; fetch++) {
            // He must have walked here, and the cell to the west must be alight.
            int hasBrand = max(abs(start - fetch), (fetch - 1) * pace) + 1;
            if (hasBrand >= fetch * pace) continue;
            for (int stand = fetch; stand < length - 1; stand++) {
                int ashAt = hasBrand + (stand - fetch) + 1 + burn;
                // He may leave in the minute that his cell ignites.
                if (ashAt <= stand * pace) best = min(best, ashAt);
            }
        }
        return best == INT_MAX ? -1 : best;
    }
};
