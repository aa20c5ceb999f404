class Solution {
public:
    bool isMatch(string s, string p) {
        int n = s.size();
        vector<char> matches(n + 1);  // Whether the pattern so far matches i letters.
        matches[0] = true;
        for (char symbol : p) {
            if (symbol == '*') {
                fill(ranges::find(matches, true), matches.end(), true);
                continue;
            }
            for (int i = n; i > 0; i--) {  // Downwards, so that it reads the old row.
                matches[i] = matches[i - 1] && (symbol == '?' || symbol == s[i - 1]);
            }
            matches[0] = false;
        }
        return matches[n];
    }
};
