class Solution {
public:
    int maxVowels(string s, int k) {
        auto isVowel = [](char letter) {
            return string_view("aeiou").find(letter) != string_view::npos;
        };
        int count = 0, best = 0;
        for (int end = 0; end < (int)s.size(); end++) {
            if (isVowel(s[end])) {
                count++;
            }
            if (end >= k && isVowel(s[end - k])) {
                count--;  // That letter has just left the window.
            }
            best = max(best, count);
        }
        return best;
    }
};
