class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : strs) {
            // A string can be hashed, and a count of at most 100 fits in a char.
            string counts(26, 0);
            for (char letter : word) counts[letter - 'a']++;
            groups[counts].push_back(word);
        }
        vector<vector<string>> answer;
        for (auto& [counts, group] : groups) answer.push_back(move(group));
        return answer;
    }
};
