class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1, high = ranges::max(piles);
        while (low < high) {
            int speed = low + (high - low) / 2;
            long long hours = 0;  // The total can pass 32 bits.
            for (int pile : piles) {
                hours += (pile + speed - 1) / speed;  // Rounds up.
            }
            if (hours <= h) {
                high = speed;
            } else {
                low = speed + 1;
            }
        }
        return low;
    }
};
