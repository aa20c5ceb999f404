class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        unordered_set<char> window;
        int start = 0, best = 0;
        for (char character : s) {
            // Shrink until the earlier copy has left.
            while (window.contains(character)) {
                window.erase(s[start++]);
            }
            window.insert(character);
            best = max(best, (int)window.size());
        }
        return best;
    }
};
