class Solution {
public:
    bool isIsomorphic(string s, string t) {
        // Arrays serve as the maps, with 0 for a character that has no partner yet.
        int forwards[128] = {}, backwards[128] = {};
        for (size_t i = 0; i < s.size(); i++) {
            int a = s[i], b = t[i];
            if (forwards[a] == 0 && backwards[b] == 0) {
                forwards[a] = b;
                backwards[b] = a;
            } else if (forwards[a] != b) {
                return false;
            }
        }
        return true;
    }
};
