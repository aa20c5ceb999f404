class Solution {
public:
    int firstUniqChar(string s) {
        array<int, 26> counts{};
        for (char letter : s) counts[letter - 'a']++;
        // In the string's order, so the first is found first.
        for (int i = 0; i < ssize(s); i++) {
            if (counts[s[i] - 'a'] == 1) return i;
        }
        return -1;
    }
};
