class Solution {
public:
    void flatten(TreeNode* root) {
        for (TreeNode* node = root; node; node = node->right) {
            if (!node->left) continue;
            TreeNode* last = node->left;
            while (last->right) last = last->right;
            last->right = node->right;  // The right subtree follows the whole of the left one.
            node->right = node->left;
            node->left = nullptr;
        }
    }
};
