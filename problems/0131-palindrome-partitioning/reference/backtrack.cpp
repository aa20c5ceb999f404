class Solution {
public:
    vector<vector<string>> partition(string s) {
        vector<vector<string>> found;
        vector<string> pieces;
        cut(s, 0, pieces, found);
        return found;
    }

private:
    void cut(const string& s, size_t start, vector<string>& pieces, vector<vector<string>>& found) {
        if (start == s.size()) {
            found.push_back(pieces);
        }
        // Try every end: a longer piece can be a palindrome when a shorter one is not.
        for (size_t end = start + 1; end <= s.size(); end++) {
            string piece = s.substr(start, end - start);
            if (equal(piece.begin(), piece.end(), piece.rbegin())) {
                pieces.push_back(piece);
                cut(s, end, pieces, found);
                pieces.pop_back();
            }
        }
    }
};
