class WordDictionary {
    map<char, unique_ptr<WordDictionary>> children;
    bool endsWord = false;

    // Whether the rest of the pattern leads from this node to the end of a word.
    bool fits(const string& pattern, size_t at) {
        if (at == pattern.size()) {
            return endsWord;
        }
        if (pattern[at] != '.') {
            auto found = children.find(pattern[at]);
            return found != children.end() && found->second->fits(pattern, at + 1);
        }
        for (const auto& [letter, child] : children) {
            if (child->fits(pattern, at + 1)) {
                return true;
            }
        }
        return false;
    }

public:
    void addWord(string word) {
        WordDictionary* node = this;
        for (char letter : word) {
            auto& child = node->children[letter];
            if (!child) {
                child = make_unique<WordDictionary>();
            }
            node = child.get();
        }
        node->endsWord = true;
    }

    bool search(string word) {
        return fits(word, 0);
    }
};
