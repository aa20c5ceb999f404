class Solution {
    public int myAtoi(String s) {
        int n = s.length(), i = 0, sign = 1;
        while (i < n && s.charAt(i) == ' ') i++;
        if (i < n && (s.charAt(i) == '+' || s.charAt(i) == '-')) {
            sign = s.charAt(i++) == '-' ? -1 : 1;
        }
        long value = 0;
        for (; i < n && Character.isDigit(s.charAt(i)); i++) {
            value = value * 10 + sign * (s.charAt(i) - '0');
            // More digits cannot bring it back.
            if (value > Integer.MAX_VALUE) return Integer.MAX_VALUE;
            if (value < Integer.MIN_VALUE) return Integer.MIN_VALUE;
        }
        return (int) value;
    }
}
