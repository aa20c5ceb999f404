class Solution {
public:
    vector<int> inorderTraversal(TreeNode* root) {
        vector<int> values;
        stack<TreeNode*> waiting;
        TreeNode* node = root;
        while (node || !waiting.empty()) {
            // Each waits until its left subtree is done.
            for (; node; node = node->left) waiting.push(node);
            node = waiting.top();
            waiting.pop();
            values.push_back(node->val);
            node = node->right;
        }
        return values;
    }
};
