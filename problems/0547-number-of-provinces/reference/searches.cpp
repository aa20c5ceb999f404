class Solution {
public:
    int findCircleNum(vector<vector<int>>& isConnected) {
        int n = isConnected.size(), provinces = 0;
        vector<bool> seen(n);
        stack<int> waiting;
        for (int first = 0; first < n; first++) {
            if (seen[first]) continue;
            provinces++;  // No earlier search reached this city.
            seen[first] = true;
            waiting.push(first);
            while (!waiting.empty()) {
                int city = waiting.top();
                waiting.pop();
                for (int other = 0; other < n; other++) {
                    if (!isConnected[city][other] || seen[other]) continue;
                    seen[other] = true;
                    waiting.push(other);
                }
            }
        }
        return provinces;
    }
};
