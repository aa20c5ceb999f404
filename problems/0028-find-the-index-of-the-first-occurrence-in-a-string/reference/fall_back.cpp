class Solution {
public:
    int strStr(string haystack, string needle) {
        int n = haystack.size(), m = needle.size();
        vector<int> border(m);
        // How much of the needle matches after one more letter.
        auto advance = [&](int matched, char letter) {
            while (matched > 0 && needle[matched] != letter) {
                matched = border[matched - 1];
            }
            return needle[matched] == letter ? matched + 1 : 0;
        };
        for (int at = 1; at < m; at++) {
            border[at] = advance(border[at - 1], needle[at]);
        }
        int matched = 0;
        for (int end = 0; end < n; end++) {
            matched = advance(matched, haystack[end]);
            if (matched == m) {
                return end + 1 - m;
            }
        }
        return -1;
    }
};
