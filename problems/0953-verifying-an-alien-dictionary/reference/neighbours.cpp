class Solution {
public:
    bool isAlienSorted(vector<string>& words, string order) {
        array<int, 26> rank{};
        for (int i = 0; i < 26; i++) rank[order[i] - 'a'] = i;
        auto isEarlier = [&](char a, char b) { return rank[a - 'a'] < rank[b - 'a']; };
        for (size_t i = 1; i < words.size(); i++) {
            // The first difference decides, and a prefix comes first.
            if (ranges::lexicographical_compare(words[i], words[i - 1], isEarlier)) return false;
        }
        return true;
    }
};
