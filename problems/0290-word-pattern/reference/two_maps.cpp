class Solution {
public:
    bool wordPattern(string pattern, string s) {
        vector<string> words;
        istringstream sentence(s);
        for (string word; sentence >> word;) words.push_back(word);
        if (words.size() != pattern.size()) return false;
        unordered_map<char, string> wordOf;
        unordered_map<string, char> letterOf;
        for (size_t i = 0; i < words.size(); i++) {
            char letter = pattern[i];
            // emplace keeps an earlier partner, if there is one.
            wordOf.emplace(letter, words[i]);
            letterOf.emplace(words[i], letter);
            if (wordOf[letter] != words[i] || letterOf[words[i]] != letter) return false;
        }
        return true;
    }
};
