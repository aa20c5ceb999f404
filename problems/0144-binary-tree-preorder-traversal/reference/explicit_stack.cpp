class Solution {
public:
    vector<int> preorderTraversal(TreeNode* root) {
        vector<int> values;
        stack<TreeNode*> todo;
        if (root) todo.push(root);
        while (!todo.empty()) {
            TreeNode* node = todo.top();
            todo.pop();
            values.push_back(node->val);
            // The left is pushed last, so it is popped first.
            if (node->right) todo.push(node->right);
            if (node->left) todo.push(node->left);
        }
        return values;
    }
};
