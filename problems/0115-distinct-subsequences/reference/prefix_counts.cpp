class Solution {
public:
    int numDistinct(string s, string t) {
        // Prefixes that are never completed can overflow, which is safe only for unsigned numbers.
        vector<unsigned> ways(t.size() + 1);
        ways[0] = 1;
        for (char letter : s) {
            // Going backwards stops one letter from filling two places of t.
            for (int at = t.size() - 1; at >= 0; at--) {
                if (letter == t[at]) ways[at + 1] += ways[at];
            }
        }
        return ways.back();
    }
};
