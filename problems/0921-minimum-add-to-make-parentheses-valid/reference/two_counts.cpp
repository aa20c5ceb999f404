class Solution {
public:
    int minAddToMakeValid(string s) {
        int opened = 0, added = 0;
        for (char bracket : s) {
            if (bracket == '(')
                opened++;
            else if (opened > 0)
                opened--;
            else
                added++;  // Nothing later can match this one.
        }
        return added + opened;
    }
};
