class Solution {
public:
    vector<vector<int>> zigzagLevelOrder(TreeNode* root) {
        vector<vector<int>> rows;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            vector<int> values;
            for (int count = waiting.size(); count > 0; count--) {
                TreeNode* node = waiting.front();
                waiting.pop();
                values.push_back(node->val);
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
            // Only the values turn round. The queue stays in order.
            if (rows.size() % 2 == 1) reverse(values.begin(), values.end());
            rows.push_back(values);
        }
        return rows;
    }
};
