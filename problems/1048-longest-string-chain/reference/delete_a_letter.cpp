class Solution {
public:
    int longestStrChain(vector<string>& words) {
        ranges::sort(words, {}, [](const string& word) { return word.size(); });
        unordered_map<string, int> chain;  // The longest chain that ends in each word.
        int longest = 0;
        for (const string& word : words) {
            int best = 0;
            for (size_t at = 0; at < word.size(); at++) {
                auto shorter = chain.find(word.substr(0, at) + word.substr(at + 1));
                if (shorter != chain.end()) best = max(best, shorter->second);
            }
            chain[word] = best + 1;
            longest = max(longest, best + 1);
        }
        return longest;
    }
};
