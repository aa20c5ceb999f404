class Trie {
    map<char, unique_ptr<Trie>> children;
    bool endsWord = false;

    // The node that the prefix leads to, or null.
    Trie* find(const string& prefix) {
        Trie* node = this;
        for (char letter : prefix) {
            auto child = node->children.find(letter);
            if (child == node->children.end()) {
                return nullptr;
            }
            node = child->second.get();
        }
        return node;
    }

public:
    void insert(string word) {
        Trie* node = this;
        for (char letter : word) {
            auto& child = node->children[letter];
            if (!child) {
                child = make_unique<Trie>();
            }
            node = child.get();
        }
        node->endsWord = true;
    }

    bool search(string word) {
        Trie* node = find(word);
        return node && node->endsWord;
    }

    bool startsWith(string prefix) {
        return find(prefix) != nullptr;
    }
};
