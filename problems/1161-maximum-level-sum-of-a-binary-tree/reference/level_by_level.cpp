class Solution {
public:
    int maxLevelSum(TreeNode* root) {
        int bestSum = INT_MIN, bestLevel = 0;
        queue<TreeNode*> waiting;
        waiting.push(root);
        for (int level = 1; !waiting.empty(); level++) {
            int total = 0;
            for (int count = waiting.size(); count > 0; count--) {
                TreeNode* node = waiting.front();
                waiting.pop();
                total += node->val;
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
            if (total > bestSum) {  // A tie keeps the earlier level.
                bestSum = total;
                bestLevel = level;
            }
        }
        return bestLevel;
    }
};
