class Solution {
public:
    vector<int> findMinHeightTrees(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        vector<int> degree(n), leaves;
        for (int node = 0; node < n; node++) {
            degree[node] = neighbours[node].size();
            if (degree[node] <= 1) leaves.push_back(node);
        }
        // A tree has one centre or two.
        for (int remaining = n; remaining > 2;) {
            remaining -= leaves.size();
            vector<int> inner;
            for (int leaf : leaves) {
                for (int other : neighbours[leaf]) {
                    if (--degree[other] == 1) inner.push_back(other);
                }
            }
            leaves = inner;
        }
        return leaves;
    }
};
