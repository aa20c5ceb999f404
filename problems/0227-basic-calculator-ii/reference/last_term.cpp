class Solution {
public:
    int calculate(string s) {
        int total = 0, term = 0, number = 0;
        char before = '+';  // The operator before the number that is being read.
        s += '+';
        for (char character : s) {
            if (isdigit(character)) {
                number = number * 10 + (character - '0');
            } else if (character != ' ') {
                if (before == '*') {
                    term *= number;
                } else if (before == '/') {
                    term /= number;
                } else {
                    total += term;
                    term = before == '+' ? number : -number;
                }
                before = character;
                number = 0;
            }
        }
        return total + term;
    }
};
