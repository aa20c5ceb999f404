class Solution {
public:
    bool isSubsequence(string s, string t) {
        size_t matched = 0;
        for (char letter : t) {
            // The earliest copy leaves the most of t for the letters still to come.
            if (matched < s.size() && letter == s[matched]) matched++;
        }
        return matched == s.size();
    }
};
