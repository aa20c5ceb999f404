class Solution {
public:
    string reverseWords(string s) {
        istringstream stream(s);
        vector<string> words;
        for (string word; stream >> word;) {  // Reading skips the spaces.
            words.push_back(word);
        }
        ranges::reverse(words);
        string joined = words[0];
        for (size_t i = 1; i < words.size(); i++) {
            joined += " " + words[i];
        }
        return joined;
    }
};
