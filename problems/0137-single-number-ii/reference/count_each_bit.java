class Solution {
    public int singleNumber(int[] nums) {
        int lone = 0;
        for (int bit = 0; bit < 32; bit++) {
            int count = 0;
            for (int number : nums) {
                count += (number >> bit) & 1;
            }
            lone |= (count % 3) << bit; // The triples leave no remainder.
        }
        return lone;
    }
}
