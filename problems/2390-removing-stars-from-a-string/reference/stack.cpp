class Solution {
public:
    string removeStars(string s) {
        // The string is a stack, whose top is the nearest letter that has not been removed.
        string kept;
        for (char symbol : s) {
            if (symbol == '*')
                kept.pop_back();
            else
                kept.push_back(symbol);
        }
        return kept;
    }
};
