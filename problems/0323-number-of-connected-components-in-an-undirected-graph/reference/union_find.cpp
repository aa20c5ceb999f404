class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        int components = n;
        for (const auto& edge : edges) {
            int first = find(parent, edge[0]), second = find(parent, edge[1]);
            if (first != second) {
                parent[first] = second;
                components--;
            }
        }
        return components;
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
