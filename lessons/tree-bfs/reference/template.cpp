class Solution {
public:
    vector<int> levelSums(TreeNode* root) {
        vector<int> sums;
        queue<TreeNode*> nodes;
        if (root) nodes.push(root);
        while (!nodes.empty()) {
            int total = 0;
            // The queue holds exactly one level now.
            for (int count = nodes.size(); count > 0; count--) {
                TreeNode* node = nodes.front();
                nodes.pop();
                total += node->val;
                if (node->left) nodes.push(node->left);
                if (node->right) nodes.push(node->right);
            }
            sums.push_back(total);
        }
        return sums;
    }
};
