class Solution {
public:
    bool isSymmetric(TreeNode* root) {
        return !root || mirrored(root->left, root->right);
    }

private:
    bool mirrored(TreeNode* a, TreeNode* b) {
        if (!a || !b) return a == b;
        // The outer children pair up, and so do the inner ones.
        return a->val == b->val && mirrored(a->left, b->right) && mirrored(a->right, b->left);
    }
};
