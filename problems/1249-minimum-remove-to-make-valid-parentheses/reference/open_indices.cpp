class Solution {
public:
    string minRemoveToMakeValid(string s) {
        vector<int> opened;  // The `(`s with no partner yet.
        for (int i = 0; i < ssize(s); i++) {
            if (s[i] == '(')
                opened.push_back(i);
            else if (s[i] == ')' && !opened.empty())
                opened.pop_back();
            else if (s[i] == ')')
                s[i] = ' ';
        }
        for (int i : opened) s[i] = ' ';
        erase(s, ' ');
        return s;
    }
};
