class Solution {
public:
    long long minEnd(int n, int x) {
        long long result = x;
        for (long long count = n - 1, bit = 1; count > 0; bit <<= 1) {
            if (x & bit) continue;
            result |= bit * (count & 1);  // A free place takes the count's lowest bit.
            count >>= 1;
        }
        return result;
    }
};
