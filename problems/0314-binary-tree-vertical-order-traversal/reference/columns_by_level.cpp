class Solution {
public:
    vector<vector<int>> verticalOrder(TreeNode* root) {
        unordered_map<int, vector<int>> columns;
        queue<pair<TreeNode*, int>> todo;
        int least = 0;
        // Top down and left to right, as each column wants.
        for (todo.emplace(root, 0); !todo.empty(); todo.pop()) {
            auto [node, col] = todo.front();
            if (!node) continue;
            least = min(least, col);
            columns[col].push_back(node->val);
            todo.emplace(node->left, col - 1);
            todo.emplace(node->right, col + 1);
        }
        vector<vector<int>> result;
        for (int col = least; columns.contains(col); col++) result.push_back(columns[col]);
        return result;
    }
};
