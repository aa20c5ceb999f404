class Solution {
public:
    int pathSum(TreeNode* root, int targetSum) {
        seen = {{0, 1}};
        return count(root, 0, targetSum);
    }

private:
    unordered_map<long long, int> seen;  // The prefix sums above the current node.

    int count(TreeNode* node, long long above, int target) {
        if (!node) return 0;
        long long total = above + node->val;
        int paths = seen[total - target];
        seen[total]++;
        paths += count(node->left, total, target) + count(node->right, total, target);
        seen[total]--;  // Other branches must not see this node.
        return paths;
    }
};
