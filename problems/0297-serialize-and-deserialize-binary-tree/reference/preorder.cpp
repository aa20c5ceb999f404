class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream words;
        write(root, words);
        return words.str();
    }

    TreeNode* deserialize(string data) {
        istringstream words(data);
        return read(words);
    }

private:
    void write(TreeNode* node, ostream& words) {
        if (!node) {
            words << "# ";
            return;
        }
        words << node->val << ' ';
        write(node->left, words);
        write(node->right, words);
    }

    // All the calls share one stream, so each begins where the last one stopped.
    TreeNode* read(istream& words) {
        string word;
        words >> word;
        if (word == "#") return nullptr;
        TreeNode* node = new TreeNode(stoi(word));
        node->left = read(words);
        node->right = read(words);
        return node;
    }
};
