class Solution {
public:
    int heaviestPath(TreeNode* root) {
        if (!root) return 0;  // The base case.
        int left = heaviestPath(root->left);
        int right = heaviestPath(root->right);
        return root->val + max(left, right);  // Combine the children's answers.
    }
};
