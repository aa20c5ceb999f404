class Solution {
public:
    bool canConstruct(string ransomNote, string magazine) {
        int stock[26] = {};
        for (char letter : magazine) stock[letter - 'a']++;
        for (char letter : ransomNote) {
            // A negative count means that the note needs more copies than there are.
            if (--stock[letter - 'a'] < 0) return false;
        }
        return true;
    }
};
