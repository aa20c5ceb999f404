class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int start = 0, best = 0;
        for (int end = 0; end < (int)s.size(); end++) {
            counts[s[end] - 'A']++;
            // Everything but the most common letter must be changed.
            while (end - start + 1 - ranges::max(counts) > k) {
                counts[s[start++] - 'A']--;
            }
            best = max(best, end - start + 1);
        }
        return best;
    }
};
