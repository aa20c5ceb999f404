class Solution {
public:
    bool closeStrings(string word1, string word2) {
        array<int, 26> first{}, second{};
        for (char letter : word1) first[letter - 'a']++;
        for (char letter : word2) second[letter - 'a']++;
        // No move brings in a new letter.
        for (int i = 0; i < 26; i++) {
            if ((first[i] == 0) != (second[i] == 0)) return false;
        }
        // Exchanges can hand the counts out among the letters in any way.
        ranges::sort(first);
        ranges::sort(second);
        return first == second;
    }
};
