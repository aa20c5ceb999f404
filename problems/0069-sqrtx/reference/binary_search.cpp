class Solution {
public:
    int mySqrt(int x) {
        long long fits = 0, tooLarge = x + 1LL;  // Squares need 64 bits.
        while (tooLarge - fits > 1) {
            long long middle = (fits + tooLarge) / 2;
            if (middle * middle <= x) {
                fits = middle;
            } else {
                tooLarge = middle;
            }
        }
        return fits;
    }
};
