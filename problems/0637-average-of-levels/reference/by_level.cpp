class Solution {
public:
    vector<double> averageOfLevels(TreeNode* root) {
        vector<double> means;
        queue<TreeNode*> waiting;
        waiting.push(root);
        while (!waiting.empty()) {
            int width = waiting.size();
            long long total = 0;  // Two values can overflow an int.
            for (int i = 0; i < width; i++) {
                TreeNode* node = waiting.front();
                waiting.pop();
                total += node->val;
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
            means.push_back(static_cast<double>(total) / width);
        }
        return means;
    }
};
