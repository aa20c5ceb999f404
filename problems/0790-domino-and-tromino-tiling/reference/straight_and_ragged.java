class Solution {
    public int numTilings(int n) {
        final long modulus = 1_000_000_007;
        // At width i, these are full(i - 1), full(i) and ragged(i). The first width is 1.
        long shorter = 1, full = 1, ragged = 0;
        for (int width = 1; width < n; width++) {
            long next = (full + shorter + ragged) % modulus;
            ragged = (ragged + 2 * shorter) % modulus;
            shorter = full;
            full = next;
        }
        return (int) full;
    }
}
