class Solution {
    public int singleNumber(int[] nums) {
        int lone = 0;
        for (int number : nums) {
            lone ^= number; // A second copy undoes the first.
        }
        return lone;
    }
}
