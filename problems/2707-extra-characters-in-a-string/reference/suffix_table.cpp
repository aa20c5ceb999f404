class Solution {
public:
    int minExtraChar(string s, vector<string>& dictionary) {
        unordered_set<string> words(dictionary.begin(), dictionary.end());
        int n = s.size();
        vector<int> extra(n + 1);  // extra[i] is the answer for the suffix from i.
        for (int start = n - 1; start >= 0; start--) {
            extra[start] = 1 + extra[start + 1];
            for (int end = start + 1; end <= n; end++) {
                if (words.contains(s.substr(start, end - start))) {
                    extra[start] = min(extra[start], extra[end]);
                }
            }
        }
        return extra[0];
    }
};
