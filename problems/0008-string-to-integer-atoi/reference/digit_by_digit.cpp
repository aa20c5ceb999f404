class Solution {
public:
    int myAtoi(string s) {
        size_t i = 0;
        int sign = 1;
        while (s[i] == ' ') i++;  // s[s.size()] is '\0', which ends every loop here.
        if (s[i] == '+' || s[i] == '-') sign = s[i++] == '-' ? -1 : 1;
        long long value = 0;
        for (; isdigit(s[i]); i++) {
            value = value * 10 + sign * (s[i] - '0');
            // More digits cannot bring it back.
            if (value > INT_MAX) return INT_MAX;
            if (value < INT_MIN) return INT_MIN;
        }
        return value;
    }
};
