class Solution {
public:
    TreeNode* inorderSuccessor(TreeNode* root, TreeNode* p) {
        TreeNode *successor = nullptr, *node = root;
        while (node) {
            if (node->val > p->val) {
                successor = node;  // A better one can only be to the left.
                node = node->left;
            } else {
                node = node->right;
            }
        }
        return successor;
    }
};
