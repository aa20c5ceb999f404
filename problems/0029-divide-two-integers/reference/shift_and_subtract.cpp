class Solution {
public:
    int divide(int dividend, int divisor) {
        long long left = llabs(dividend), step = llabs(divisor), quotient = 0;
        for (int bit = 31; bit >= 0; bit--) {
            if (step << bit <= left) {  // So many copies of the divisor fit at once.
                left -= step << bit;
                quotient |= 1LL << bit;
            }
        }
        return (dividend < 0) != (divisor < 0) ? -quotient : min<long long>(quotient, INT_MAX);
    }
};
