class Solution {
    public int differingBits(int a, int b) {
        int different = a ^ b; // It has a 1 wherever they differ.
        int count = 0;
        while (different != 0) {
            different &= different - 1; // Clear the lowest 1.
            count++;
        }
        return count;
    }
}
