class Solution {
public:
    vector<int> distanceK(TreeNode* root, TreeNode* target, int k) {
        record(root, nullptr);
        unordered_set<TreeNode*> seen{target};
        vector<TreeNode*> frontier{target};
        for (; k > 0 && !frontier.empty(); k--) {
            vector<TreeNode*> reached;
            for (TreeNode* node : frontier) {
                for (TreeNode* other : {node->left, node->right, parent[node]}) {
                    // Never go back towards the target.
                    if (other && seen.insert(other).second) reached.push_back(other);
                }
            }
            frontier.swap(reached);
        }
        vector<int> values;
        for (TreeNode* node : frontier) values.push_back(node->val);
        return values;
    }

private:
    unordered_map<TreeNode*, TreeNode*> parent;

    void record(TreeNode* node, TreeNode* above) {
        if (!node) return;
        parent[node] = above;
        record(node->left, node);
        record(node->right, node);
    }
};
