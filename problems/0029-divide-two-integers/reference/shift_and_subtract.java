class Solution {
    public int divide(int dividend, int divisor) {
        long left = Math.abs((long) dividend), step = Math.abs((long) divisor), quotient = 0;
        for (int bit = 31; bit >= 0; bit--) {
            if (step << bit <= left) { // So many copies of the divisor fit at once.
                left -= step << bit;
                quotient |= 1L << bit;
            }
        }
        return (int) ((dividend < 0) != (divisor < 0) ? -quotient
                                                      : Math.min(quotient, Integer.MAX_VALUE));
    }
}
