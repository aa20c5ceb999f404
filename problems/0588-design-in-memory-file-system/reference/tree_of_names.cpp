class FileSystem {
public:
    vector<string> ls(string path) {
        const Entry& node = walk(path);
        if (!node.content.empty()) return {path.substr(path.rfind('/') + 1)};
        vector<string> names;
        for (const auto& child : node.children) names.push_back(child.first);
        return names;
    }

    void mkdir(string path) {
        walk(path);
    }

    void addContentToFile(string filePath, string content) {
        walk(filePath).content += content;
    }

    string readContentFromFile(string filePath) {
        return walk(filePath).content;
    }

private:
    struct Entry {
        map<string, unique_ptr<Entry>> children;
        string content;  // Only a file has any.
    };
    Entry root;

    // The entry at this path, made if it is missing.
    Entry& walk(const string& path) {
        Entry* node = &root;
        istringstream names(path.substr(1));
        for (string name; getline(names, name, '/');) {
            auto& child = node->children[name];
            if (!child) child = make_unique<Entry>();
            node = child.get();
        }
        return *node;
    }
};
