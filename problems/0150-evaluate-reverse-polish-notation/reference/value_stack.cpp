class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        stack<int> values;
        for (const string& token : tokens) {
            if (isdigit(token.back())) {
                values.push(stoi(token));
                continue;
            }
            // The right operand was pushed last, so it comes off first.
            int right = values.top();
            values.pop();
            int left = values.top();
            values.pop();
            if (token == "+")
                values.push(left + right);
            else if (token == "-")
                values.push(left - right);
            else if (token == "*")
                values.push(left * right);
            else
                values.push(left / right);
        }
        return values.top();
    }
};
