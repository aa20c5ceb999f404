class Solution {
    vector<vector<int>> neighbours;
    unordered_set<int> seen;

    void visit(int node) {
        seen.insert(node);  // Mark it before going on, or a cycle would never end.
        for (int other : neighbours[node]) {
            if (!seen.count(other)) visit(other);
        }
    }

public:
    int countReachable(int n, vector<vector<int>>& edges) {
        neighbours.resize(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        visit(0);
        return seen.size();
    }
};
