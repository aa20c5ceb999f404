class Solution {
public:
    int longestValidParentheses(string s) {
        vector<int> unmatched{-1};  // Everything after the last of these is balanced.
        int longest = 0;
        for (int i = 0; i < ssize(s); i++) {
            if (s[i] == ')') unmatched.pop_back();
            // A `)` with no partner becomes the new wall.
            if (s[i] == '(' || unmatched.empty()) unmatched.push_back(i);
            longest = max(longest, i - unmatched.back());
        }
        return longest;
    }
};
