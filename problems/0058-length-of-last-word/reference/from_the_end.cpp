class Solution {
public:
    int lengthOfLastWord(string s) {
        int end = s.size() - 1;
        while (s[end] == ' ') {  // There is a word, so this stops.
            end--;
        }
        int start = end;
        while (start >= 0 && s[start] != ' ') {
            start--;
        }
        return end - start;
    }
};
