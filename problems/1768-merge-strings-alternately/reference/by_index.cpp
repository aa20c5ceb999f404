class Solution {
public:
    string mergeAlternately(string word1, string word2) {
        string merged;
        for (size_t at = 0; at < max(word1.size(), word2.size()); at++) {
            if (at < word1.size()) {
                merged += word1[at];
            }
            if (at < word2.size()) {
                merged += word2[at];
            }
        }
        return merged;
    }
};
