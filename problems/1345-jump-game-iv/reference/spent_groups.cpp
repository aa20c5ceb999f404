class Solution {
public:
    int minJumps(vector<int>& arr) {
        int n = arr.size();
        unordered_map<int, vector<int>> groups;
        for (int i = 0; i < n; i++) groups[arr[i]].push_back(i);

        vector<int> jumps(n, -1);
        jumps[0] = 0;
        queue<int> waiting;
        waiting.push(0);
        while (!waiting.empty()) {
            int at = waiting.front();
            waiting.pop();
            vector<int>& onward = groups[arr[at]];
            onward.push_back(at - 1);
            onward.push_back(at + 1);
            for (int to : onward) {
                if (to < 0 || to >= n || jumps[to] >= 0) continue;
                jumps[to] = jumps[at] + 1;
                waiting.push(to);
            }
            onward.clear();  // The group is never scanned again.
        }
        return jumps[n - 1];
    }
};
