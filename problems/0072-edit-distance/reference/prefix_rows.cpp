class Solution {
public:
    int minDistance(string word1, string word2) {
        int m = word1.size(), n = word2.size();
        vector<int> above(n + 1), row(n + 1);
        iota(above.begin(), above.end(), 0);
        for (int i = 1; i <= m; i++) {
            row[0] = i;
            for (int j = 1; j <= n; j++) {
                if (word1[i - 1] == word2[j - 1]) {
                    row[j] = above[j - 1];
                } else {
                    // The three choices are to change, remove or add a letter.
                    row[j] = 1 + min({above[j - 1], above[j], row[j - 1]});
                }
            }
            swap(above, row);
        }
        return above[n];
    }
};
