class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        queue<pair<string, int>> waiting;
        waiting.push({beginWord, 1});
        while (!waiting.empty()) {
            auto [word, length] = waiting.front();
            waiting.pop();
            if (word == endWord) return length;
            for (size_t i = 0; i < word.size(); i++) {
                string changed = word;
                for (changed[i] = 'a'; changed[i] <= 'z'; changed[i]++) {
                    // Erase it now, so that it is queued only once.
                    if (unseen.erase(changed)) waiting.push({changed, length + 1});
                }
            }
        }
        return 0;
    }
};
