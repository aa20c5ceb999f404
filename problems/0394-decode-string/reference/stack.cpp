class Solution {
public:
    string decodeString(string s) {
        // For each open bracket, the text before it and its count.
        stack<pair<string, int>> outer;
        string text;
        int count = 0;
        for (char symbol : s) {
            if (isdigit(symbol)) {
                count = count * 10 + (symbol - '0');
            } else if (symbol == '[') {
                outer.emplace(move(text), count);
                text.clear();
                count = 0;
            } else if (symbol == ']') {
                auto [before, times] = move(outer.top());
                outer.pop();
                while (times-- > 0) before += text;
                text = move(before);
            } else {
                text += symbol;
            }
        }
        return text;
    }
};
