class Solution {
    public long minEnd(int n, int x) {
        long result = x;
        for (long count = n - 1, bit = 1; count > 0; bit <<= 1) {
            if ((x & bit) != 0) continue;
            result |= bit * (count & 1); // A free place takes the count's lowest bit.
            count >>= 1;
        }
        return result;
    }
}
