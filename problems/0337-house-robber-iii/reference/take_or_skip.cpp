class Solution {
public:
    int rob(TreeNode* root) {
        auto [taken, skipped] = best(root);
        return max(taken, skipped);
    }

private:
    // The most with `node` taken, and the most with it skipped.
    pair<int, int> best(TreeNode* node) {
        if (!node) return {0, 0};
        auto [leftTaken, leftSkipped] = best(node->left);
        auto [rightTaken, rightSkipped] = best(node->right);
        return {node->val + leftSkipped + rightSkipped,
                max(leftTaken, leftSkipped) + max(rightTaken, rightSkipped)};
    }
};
