class Solution {
public:
    bool isNumber(string s) {
        bool digit = false, point = false, exponent = false;
        for (size_t i = 0; i < s.size(); i++) {
            if (isdigit(s[i])) {
                digit = true;
            } else if (s[i] == '+' || s[i] == '-') {
                if (i > 0 && tolower(s[i - 1]) != 'e') return false;
            } else if (s[i] == '.' && !point && !exponent) {
                point = true;
            } else if (tolower(s[i]) == 'e' && digit && !exponent) {
                exponent = true;
                digit = false;  // The exponent needs a digit of its own.
            } else {
                return false;
            }
        }
        return digit;
    }
};
