class Solution {
public:
    int countOrderable(int n, vector<vector<int>>& edges) {
        vector<vector<int>> followers(n);
        vector<int> inDegree(n), order;
        for (const auto& edge : edges) {
            followers[edge[0]].push_back(edge[1]);
            inDegree[edge[1]]++;
        }
        for (int node = 0; node < n; node++) {
            if (inDegree[node] == 0) order.push_back(node);
        }
        for (size_t i = 0; i < order.size(); i++) {
            for (int follower : followers[order[i]]) {
                if (--inDegree[follower] == 0) order.push_back(follower);
            }
        }
        return order.size();  // Fewer than n means a cycle.
    }
};
