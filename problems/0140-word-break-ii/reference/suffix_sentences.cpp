class Solution {
public:
    vector<string> wordBreak(string s, vector<string>& wordDict) {
        words = {wordDict.begin(), wordDict.end()};
        return sentences(s);
    }

private:
    unordered_set<string> words;
    unordered_map<string, vector<string>> memo;

    // Every sentence that the suffix s can be cut into.
    const vector<string>& sentences(const string& s) {
        if (memo.contains(s)) return memo[s];
        vector<string> found;
        if (words.contains(s)) found.push_back(s);
        for (size_t end = 1; end < s.size(); end++) {
            string word = s.substr(0, end);
            if (!words.contains(word)) continue;
            for (const string& rest : sentences(s.substr(end))) found.push_back(word + " " + rest);
        }
        return memo[s] = found;
    }
};
