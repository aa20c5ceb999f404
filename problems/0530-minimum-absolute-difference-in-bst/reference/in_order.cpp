class Solution {
public:
    int getMinimumDifference(TreeNode* root) {
        previous = nullptr;
        least = INT_MAX;
        visit(root);
        return least;
    }

private:
    TreeNode* previous;  // The node before this one, in sorted order.
    int least;

    void visit(TreeNode* node) {
        if (!node) return;
        visit(node->left);
        if (previous) least = min(least, node->val - previous->val);
        previous = node;
        visit(node->right);
    }
};
