class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = INT_MIN;
        branch(root, best);
        return best;
    }

private:
    int branch(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = max(branch(node->left, best), 0);  // A negative branch is left out.
        int right = max(branch(node->right, best), 0);
        best = max(best, node->val + left + right);
        return node->val + max(left, right);  // The parent can extend only one side.
    }
};
