class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> parent(edges.size() + 1);  // The nodes are numbered from 1.
        iota(parent.begin(), parent.end(), 0);
        for (const auto& edge : edges) {
            int first = find(parent, edge[0]), second = find(parent, edge[1]);
            if (first == second) return edge;
            parent[first] = second;
        }
        return {};
    }

private:
    int find(vector<int>& parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];  // Shorten the path for next time.
            node = parent[node];
        }
        return node;
    }
};
