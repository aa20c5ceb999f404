class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            levels.emplace_back();
            // The queue holds exactly one level now.
            for (int count = waiting.size(); count > 0; count--) {
                TreeNode* node = waiting.front();
                waiting.pop();
                levels.back().push_back(node->val);
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
        }
        return levels;
    }
};
