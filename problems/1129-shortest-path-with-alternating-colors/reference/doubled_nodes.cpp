class Solution {
public:
    vector<int> shortestAlternatingPaths(int n, vector<vector<int>>& redEdges,
                                         vector<vector<int>>& blueEdges) {
        // For each node, its red edges and then its blue ones.
        vector<array<vector<int>, 2>> onward(n);
        for (const auto& edge : redEdges) onward[edge[0]][0].push_back(edge[1]);
        for (const auto& edge : blueEdges) onward[edge[0]][1].push_back(edge[1]);

        vector<int> answer(n, -1);
        vector<array<bool, 2>> seen(n);
        seen[0][0] = seen[0][1] = true;
        queue<array<int, 3>> waiting;
        waiting.push({0, 0, 0});  // The first edge may have either colour.
        waiting.push({0, 1, 0});
        while (!waiting.empty()) {
            auto [node, colour, steps] = waiting.front();
            waiting.pop();
            if (answer[node] < 0) answer[node] = steps;
            for (int other : onward[node][colour]) {
                if (seen[other][1 - colour]) continue;
                seen[other][1 - colour] = true;
                waiting.push({other, 1 - colour, steps + 1});
            }
        }
        return answer;
    }
};
