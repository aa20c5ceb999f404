class Solution {
public:
    int trailingZeroes(int n) {
        int fives = 0;
        while (n > 0) {
            n /= 5;  // The multiples of 5, then of 25, then of 125.
            fives += n;
        }
        return fives;
    }
};
