class Solution {
public:
    string minWindow(string s, string t) {
        array<int, 128> needed{};  // Negative for a letter that the window has to spare.
        for (char letter : t) {
            needed[letter]++;
        }
        int m = s.size(), missing = t.size(), start = 0;
        int bestStart = 0, bestLength = m + 1;
        for (int end = 0; end < m; end++) {
            if (needed[s[end]] > 0) {
                missing--;
            }
            needed[s[end]]--;
            while (missing == 0) {
                if (end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                char leaving = s[start++];
                needed[leaving]++;
                if (needed[leaving] > 0) {
                    missing++;
                }
            }
        }
        return bestLength > m ? "" : s.substr(bestStart, bestLength);
    }
};
