class Solution {
public:
    vector<int> postorderTraversal(TreeNode* root) {
        vector<int> values;
        stack<TreeNode*> todo;
        if (root) todo.push(root);
        while (!todo.empty()) {
            TreeNode* node = todo.top();
            todo.pop();
            values.push_back(node->val);
            if (node->left) todo.push(node->left);
            if (node->right) todo.push(node->right);  // The right is popped first.
        }
        reverse(values.begin(), values.end());
        return values;
    }
};
