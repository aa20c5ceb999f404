struct TrieNode {
    map<char, unique_ptr<TrieNode>> children;
    vector<string_view> firstThree;  // Views, so that no name is copied.
};

class Solution {
public:
    vector<vector<string>> suggestedProducts(vector<string>& products, string searchWord) {
        ranges::sort(products);  // So the first three to arrive are the right ones.
        TrieNode root;
        for (const string& name : products) {
            TrieNode* node = &root;
            for (char letter : name) {
                auto& child = node->children[letter];
                if (!child) {
                    child = make_unique<TrieNode>();
                }
                node = child.get();
                if (node->firstThree.size() < 3) {
                    node->firstThree.push_back(name);
                }
            }
        }

        vector<vector<string>> suggestions(searchWord.size());
        TrieNode* reached = &root;
        for (size_t at = 0; at < searchWord.size(); at++) {
            reached = reached->children[searchWord[at]].get();
            if (!reached) {
                break;  // The remaining lists stay empty.
            }
            for (string_view name : reached->firstThree) {
                suggestions[at].emplace_back(name);
            }
        }
        return suggestions;
    }
};
