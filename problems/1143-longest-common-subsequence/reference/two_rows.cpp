class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int n = text2.size();
        vector<int> above(n + 1), row(n + 1);
        for (char letter : text1) {
            for (int at = 0; at < n; at++) {
                // A match extends the diagonal entry, which uses neither of these two letters.
                row[at + 1] = letter == text2[at] ? above[at] + 1 : max(above[at + 1], row[at]);
            }
            swap(above, row);
        }
        return above[n];
    }
};
