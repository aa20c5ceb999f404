class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string_view> words(wordDict.begin(), wordDict.end());
        int n = s.size(), longest = 0;
        for (auto word : words) longest = max(longest, (int)word.size());
        // splits[end] says whether the first end letters can be split into words.
        vector<bool> splits(n + 1);
        splits[0] = true;
        for (int end = 1; end <= n; end++) {
            for (int start = max(0, end - longest); start < end; start++) {
                if (splits[start] && words.count(s.substr(start, end - start))) {
                    splits[end] = true;
                    break;
                }
            }
        }
        return splits[n];
    }
};
