class Solution {
public:
    bool validWordAbbreviation(string word, string abbr) {
        size_t i = 0, j = 0;
        while (i < word.size() && j < abbr.size()) {
            if (!isdigit(abbr[j])) {
                if (word[i++] != abbr[j++]) return false;
                continue;
            }
            if (abbr[j] == '0') return false;  // A leading zero.
            size_t length = 0;
            while (j < abbr.size() && isdigit(abbr[j])) length = length * 10 + (abbr[j++] - '0');
            i += length;
        }
        return i == word.size() && j == abbr.size();
    }
};
