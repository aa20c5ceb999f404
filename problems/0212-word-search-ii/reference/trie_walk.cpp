struct TrieNode {
    map<char, unique_ptr<TrieNode>> children;
    string word;  // The word that ends here, until it is found.
};

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter];
                if (!child) {
                    child = make_unique<TrieNode>();
                }
                node = child.get();
            }
            node->word = word;
        }
        vector<string> found;
        for (int r = 0; r < (int)board.size(); r++) {
            for (int c = 0; c < (int)board[0].size(); c++) {
                walk(board, r, c, root, found);
            }
        }
        return found;
    }

private:
    void walk(vector<vector<char>>& board, int r, int c, TrieNode& parent, vector<string>& found) {
        if (r < 0 || r == (int)board.size() || c < 0 || c == (int)board[0].size()) {
            return;
        }
        char letter = board[r][c];
        auto child = parent.children.find(letter);
        if (child == parent.children.end()) {
            return;
        }
        TrieNode& node = *child->second;
        if (!node.word.empty()) {
            found.push_back(node.word);
            node.word.clear();
        }
        board[r][c] = '#';  // In use on this path.
        walk(board, r + 1, c, node, found);
        walk(board, r - 1, c, node, found);
        walk(board, r, c + 1, node, found);
        walk(board, r, c - 1, node, found);
        board[r][c] = letter;
        if (node.children.empty()) {
            parent.children.erase(child);  // Nothing is left to find here.
        }
    }
};
