class Solution {
    public int[] countBits(int n) {
        int[] counts = new int[n + 1];
        for (int number = 1; number <= n; number++) {
            counts[number] =
                counts[number >> 1] + (number & 1); // All but the last bit, and the last.
        }
        return counts;
    }
}
