class Solution {
public:
    string reorganizeString(string s) {
        int n = s.size(), place = 0;
        array<int, 26> counts{};
        for (char letter : s) counts[letter - 'a']++;
        int commonest = ranges::max_element(counts) - counts.begin();
        if (counts[commonest] > (n + 1) / 2) return "";
        // The commonest goes first. The order of the others does not matter.
        for (int i = 0; i < 26; i++) {
            int letter = (commonest + i) % 26;
            for (int copy = 0; copy < counts[letter]; copy++, place += 2) {
                if (place >= n) place = 1;
                s[place] = 'a' + letter;
            }
        }
        return s;
    }
};
