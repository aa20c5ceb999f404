class Solution {
public:
    int goodNodes(TreeNode* root) {
        return count(root, root->val);
    }

private:
    int count(TreeNode* node, int highest) {
        if (!node) return 0;
        int good = node->val >= highest ? 1 : 0;
        highest = max(highest, node->val);  // A parameter, so other branches do not see it.
        return good + count(node->left, highest) + count(node->right, highest);
    }
};
