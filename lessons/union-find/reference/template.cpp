class Solution {
public:
    int countGroups(int n, vector<vector<int>>& edges) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        auto find = [&](int node) {
            while (parent[node] != node) {
                parent[node] = parent[parent[node]];  // Halve the path for next time.
                node = parent[node];
            }
            return node;
        };
        int groups = n;
        for (const auto& edge : edges) {
            int rootA = find(edge[0]), rootB = find(edge[1]);
            if (rootA != rootB) {
                parent[rootB] = rootA;  // Link the roots, and not the nodes.
                groups--;
            }
        }
        return groups;
    }
};
