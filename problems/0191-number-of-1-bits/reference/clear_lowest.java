class Solution {
    public int hammingWeight(int n) {
        int ones = 0;
        while (n != 0) {
            n &= n - 1; // Clears the lowest 1.
            ones++;
        }
        return ones;
    }
}
