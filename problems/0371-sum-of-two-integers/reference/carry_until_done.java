class Solution {
    public int getSum(int a, int b) {
        while (b != 0) {
            int carries = (a & b) << 1;
            a ^= b; // The sum without them.
            b = carries;
        }
        return a;
    }
}
