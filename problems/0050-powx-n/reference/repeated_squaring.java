class Solution {
    public double myPow(double x, int n) {
        double base = n < 0 ? 1 / x : x, result = 1;
        // Widen first: the size of the lowest int does not fit in an int.
        for (long exponent = Math.abs((long) n); exponent > 0; exponent /= 2) {
            if (exponent % 2 == 1) {
                result *= base; // One factor has no partner.
            }
            base *= base;
        }
        return result;
    }
}
