class Solution {
public:
    bool backspaceCompare(string s, string t) {
        for (int i = s.size(), j = t.size();;) {
            i = survivor(s, i - 1);
            j = survivor(t, j - 1);
            if (i < 0 || j < 0) return i == j;
            if (s[i] != t[j]) return false;
        }
    }

private:
    // The last index up to `at` whose letter is not erased, or -1.
    int survivor(const string& text, int at) {
        for (int owed = 0; at >= 0 && (text[at] == '#' || owed > 0); at--) {
            owed += text[at] == '#' ? 1 : -1;
        }
        return at;
    }
};
