class Solution {
    public int mySqrt(int x) {
        long fits = 0, tooLarge = x + 1L; // Squares need 64 bits.
        while (tooLarge - fits > 1) {
            long middle = (fits + tooLarge) / 2;
            if (middle * middle <= x) {
                fits = middle;
            } else {
                tooLarge = middle;
            }
        }
        return (int) fits;
    }
}
