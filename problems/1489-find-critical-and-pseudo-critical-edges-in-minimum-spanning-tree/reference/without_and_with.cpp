class Solution {
public:
    vector<vector<int>> findCriticalAndPseudoCriticalEdges(int n, vector<vector<int>>& edges) {
        // The weight of the tree that Kruskal's method builds from these edges, in this order.
        auto total = [&](const vector<int>& indices) {
            vector<int> parent(n);
            iota(parent.begin(), parent.end(), 0);
            auto find = [&](int node) {
                while (parent[node] != node) node = parent[node] = parent[parent[node]];
                return node;
            };
            int weight = 0, groups = n;
            for (int i : indices) {
                int a = find(edges[i][0]), b = find(edges[i][1]);
                if (a == b) continue;
                parent[a] = b;
                weight += edges[i][2];
                groups--;
            }
            return groups == 1 ? weight : INT_MAX;
        };
        vector<int> order(edges.size()), critical, pseudo;
        iota(order.begin(), order.end(), 0);
        ranges::sort(order, {}, [&](int i) { return edges[i][2]; });
        int best = total(order);
        for (int index : order) {
            vector<int> others = order;
            erase(others, index);
            if (total(others) > best) {
                critical.push_back(index);
                continue;
            }
            others.insert(others.begin(), index);
            if (total(others) == best) pseudo.push_back(index);
        }
        return {critical, pseudo};
    }
};
