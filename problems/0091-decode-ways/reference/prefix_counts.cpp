class Solution {
public:
    int numDecodings(string s) {
        // Before each digit, ways counts the prefix so far, and shorter the prefix one digit
        // shorter. They are unsigned because a count may overflow before a stray zero wipes it out.
        unsigned shorter = 0, ways = 1;
        for (size_t i = 0; i < s.size(); i++) {
            int pair = i > 0 ? stoi(s.substr(i - 1, 2)) : 0;
            unsigned alone = s[i] != '0' ? ways : 0;
            unsigned paired = pair >= 10 && pair <= 26 ? shorter : 0;
            shorter = ways;
            ways = alone + paired;
        }
        return ways;
    }
};
