class Solution {
public:
    vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
        vector<vector<int>> found;
        vector<int> path;
        function<void(TreeNode*, int)> visit = [&](TreeNode* node, int needed) {
            if (!node) return;
            path.push_back(node->val);
            needed -= node->val;
            if (needed == 0 && !node->left && !node->right) found.push_back(path);
            visit(node->left, needed);
            visit(node->right, needed);
            path.pop_back();  // Leave the path as it was found.
        };
        visit(root, targetSum);
        return found;
    }
};
