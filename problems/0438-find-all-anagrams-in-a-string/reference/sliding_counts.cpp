class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        array<int, 26> wanted{}, window{};
        for (char letter : p) wanted[letter - 'a']++;
        vector<int> starts;
        for (size_t right = 0, m = p.size(); right < s.size(); right++) {
            window[s[right] - 'a']++;
            if (right >= m) window[s[right - m] - 'a']--;  // One letter leaves on the left.
            if (window == wanted) starts.push_back(right + 1 - m);
        }
        return starts;
    }
};
