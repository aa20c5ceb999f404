class Solution {
public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end());
        unused.erase(beginWord);
        unordered_set<string> level{beginWord};
        while (!level.empty() && !level.contains(endWord)) {
            unordered_set<string> reached;
            for (const string& word : level) {
                for (size_t i = 0; i < word.size(); i++) {
                    string changed = word;
                    for (changed[i] = 'a'; changed[i] <= 'z'; changed[i]++) {
                        if (!unused.contains(changed)) continue;
                        parents[changed].push_back(word);
                        reached.insert(changed);
                    }
                }
            }
            // Only now, so that a word can have several parents.
            for (const string& word : reached) unused.erase(word);
            level.swap(reached);
        }
        walkBack(endWord, beginWord);
        return ladders;
    }

private:
    unordered_map<string, vector<string>> parents;
    vector<string> ladder;
    vector<vector<string>> ladders;

    void walkBack(const string& word, const string& beginWord) {
        ladder.push_back(word);
        if (word == beginWord) ladders.emplace_back(ladder.rbegin(), ladder.rend());
        for (const string& parent : parents[word]) walkBack(parent, beginWord);
        ladder.pop_back();
    }
};
