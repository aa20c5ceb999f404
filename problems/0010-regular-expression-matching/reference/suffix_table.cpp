class Solution {
public:
    bool isMatch(string s, string p) {
        int m = s.size(), n = p.size();
        // matches[i][j] says whether the text from i matches the pattern from j.
        vector<vector<bool>> matches(m + 1, vector<bool>(n + 1));
        matches[m][n] = true;
        for (int i = m; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                bool takesLetter = i < m && (p[j] == '.' || p[j] == s[i]);
                if (j + 1 < n && p[j + 1] == '*') {
                    // Skip the starred item, or let it take one letter and stay available.
                    matches[i][j] = matches[i][j + 2] || (takesLetter && matches[i + 1][j]);
                } else {
                    matches[i][j] = takesLetter && matches[i + 1][j + 1];
                }
            }
        }
        return matches[0][0];
    }
};
