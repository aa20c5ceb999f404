class Solution {
public:
    void recoverTree(TreeNode* root) {
        visit(root);
        swap(first->val, second->val);
    }

private:
    TreeNode *previous = nullptr, *first = nullptr, *second = nullptr;

    void visit(TreeNode* node) {
        if (!node) return;
        visit(node->left);
        if (previous && previous->val > node->val) {  // There is one such fall, or two.
            if (!first) first = previous;
            second = node;
        }
        previous = node;
        visit(node->right);
    }
};
