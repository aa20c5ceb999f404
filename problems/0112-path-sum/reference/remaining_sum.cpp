class Solution {
public:
    bool hasPathSum(TreeNode* root, int targetSum) {
        if (!root) return false;
        int remaining = targetSum - root->val;
        // Only a leaf may end a path.
        if (!root->left && !root->right) return remaining == 0;
        return hasPathSum(root->left, remaining) || hasPathSum(root->right, remaining);
    }
};
