class Solution {
    public int maximumSwap(int num) {
        char[] digits = String.valueOf(num).toCharArray();
        int greatest = digits.length - 1, i = 0, j = 0;
        for (int at = greatest; at >= 0; at--) {
            if (digits[at] > digits[greatest])
                greatest = at; // Of equal digits, the rightmost is kept.
            if (digits[at] < digits[greatest]) {
                i = at;
                j = greatest;
            }
        }
        char held = digits[i];
        digits[i] = digits[j];
        digits[j] = held;
        return Integer.parseInt(new String(digits));
    }
}
