class Solution {
public:
    int widthOfBinaryTree(TreeNode* root) {
        vector<pair<TreeNode*, long long>> level{{root, 0}};
        long long widest = 0;
        while (!level.empty()) {
            long long first = level[0].second;
            for (auto [node, place] : exchange(level, {})) {
                place -= first;  // Shifted, so that the numbers stay small.
                widest = max(widest, place + 1);
                if (node->left) level.emplace_back(node->left, 2 * place);
                if (node->right) level.emplace_back(node->right, 2 * place + 1);
            }
        }
        return widest;
    }
};
