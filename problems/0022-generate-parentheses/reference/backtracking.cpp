class Solution {
    // `unused` openers may still be written, and `unclosed` ones wait for a closer.
    void extend(string& text, int unused, int unclosed, vector<string>& found) {
        if (unused == 0 && unclosed == 0) found.push_back(text);
        if (unused > 0) {
            text.push_back('(');
            extend(text, unused - 1, unclosed + 1, found);
            text.pop_back();
        }
        if (unclosed > 0) {
            text.push_back(')');
            extend(text, unused, unclosed - 1, found);
            text.pop_back();
        }
    }

public:
    vector<string> generateParenthesis(int n) {
        vector<string> found;
        string text;
        extend(text, n, 0, found);
        return found;
    }
};
