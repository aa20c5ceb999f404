class Solution {
public:
    int calculate(string s) {
        // For each open bracket, the total before it and the sign in front of it.
        stack<pair<long long, long long>> outer;
        long long total = 0, sign = 1, number = 0;
        for (char symbol : s) {
            if (isdigit(symbol)) {
                number = number * 10 + (symbol - '0');
            } else if (symbol == '+' || symbol == '-') {
                total += sign * number;
                sign = symbol == '+' ? 1 : -1;
                number = 0;
            } else if (symbol == '(') {
                outer.emplace(total, sign);
                total = 0;
                sign = 1;
            } else if (symbol == ')') {
                // The bracket's value becomes the current number of the level outside.
                number = total + sign * number;
                tie(total, sign) = outer.top();
                outer.pop();
            }
        }
        return total + sign * number;
    }
};
