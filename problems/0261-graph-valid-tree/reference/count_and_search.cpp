class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (ssize(edges) != n - 1) return false;
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        unordered_set<int> seen{0};
        vector<int> waiting{0};
        while (!waiting.empty()) {
            int node = waiting.back();
            waiting.pop_back();
            for (int other : neighbours[node]) {
                if (seen.insert(other).second) waiting.push_back(other);
            }
        }
        return ssize(seen) == n;  // With n - 1 edges, being connected rules out a cycle.
    }
};
