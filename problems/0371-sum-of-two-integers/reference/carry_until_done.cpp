class Solution {
public:
    int getSum(int a, int b) {
        while (b != 0) {
            int carries = (unsigned)(a & b) << 1;  // Unsigned, so the top bit may fall off.
            a ^= b;                                // The sum without them.
            b = carries;
        }
        return a;
    }
};
