class Solution {
public:
    vector<vector<int>> palindromePairs(vector<string>& words) {
        int n = words.size();
        unordered_map<string, int> mirrored;
        for (int i = 0; i < n; i++) mirrored[string(words[i].rbegin(), words[i].rend())] = i;
        auto isPalindrome = [](string_view part) {
            return equal(part.begin(), part.end(), part.rbegin());
        };
        vector<vector<int>> pairs;
        for (int i = 0; i < n; i++) {
            string_view word = words[i];
            for (size_t cut = 0; cut <= word.size(); cut++) {
                string_view left = word.substr(0, cut), right = word.substr(cut);
                if (isPalindrome(right)) {
                    auto after = mirrored.find(string(left));
                    if (after != mirrored.end() && after->second != i)
                        pairs.push_back({i, after->second});
                }
                // With an empty left part, the other word finds this pair.
                if (cut > 0 && isPalindrome(left)) {
                    auto before = mirrored.find(string(right));
                    if (before != mirrored.end()) pairs.push_back({before->second, i});
                }
            }
        }
        return pairs;
    }
};
