struct TrieNode {
    unique_ptr<TrieNode> children[26];
    int count = 0;  // How many words pass through this node.
};

class Solution {
public:
    int countWithPrefix(vector<string>& words, string prefix) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter - 'a'];
                if (!child) child = make_unique<TrieNode>();
                node = child.get();
                node->count++;
            }
        }
        TrieNode* node = &root;
        for (char letter : prefix) {
            node = node->children[letter - 'a'].get();
            if (!node) return 0;
        }
        return node->count;
    }
};
