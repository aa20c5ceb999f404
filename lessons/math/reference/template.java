class Solution {
    public int greatestDivisor(int a, int b) {
        while (b != 0) {
            int remainder = a % b; // The new pair has the same common divisors.
            a = b;
            b = remainder;
        }
        return a;
    }
}
