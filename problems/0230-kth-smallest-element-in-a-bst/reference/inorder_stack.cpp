class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> waiting;
        TreeNode* node = root;
        while (true) {
            for (; node; node = node->left) waiting.push(node);
            node = waiting.top();  // The smallest that has not been counted.
            waiting.pop();
            if (--k == 0) return node->val;
            node = node->right;
        }
    }
};
