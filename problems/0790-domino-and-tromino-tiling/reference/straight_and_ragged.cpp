class Solution {
public:
    int numTilings(int n) {
        const long long modulus = 1000000007;
        // At width i, these are full(i - 1), full(i) and ragged(i). The first width is 1.
        long long shorter = 1, full = 1, ragged = 0;
        for (int width = 1; width < n; width++) {
            long long next = (full + shorter + ragged) % modulus;
            ragged = (ragged + 2 * shorter) % modulus;
            shorter = full;
            full = next;
        }
        return full;
    }
};
