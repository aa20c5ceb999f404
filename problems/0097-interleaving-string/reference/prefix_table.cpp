class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        int m = s1.size(), n = s2.size();
        if (m + n != (int)s3.size()) return false;
        vector<bool> reachable(n + 1);
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                // Entry j still belongs to row i - 1, while entry j - 1 is already in row i.
                bool fromA = i > 0 && reachable[j] && s1[i - 1] == s3[i + j - 1];
                bool fromB = j > 0 && reachable[j - 1] && s2[j - 1] == s3[i + j - 1];
                reachable[j] = i + j == 0 || fromA || fromB;
            }
        }
        return reachable[n];
    }
};
