class Solution {
public:
    int minimumJumps(vector<int>& forbidden, int a, int b, int x) {
        int limit = max(x, ranges::max(forbidden)) + a + b;
        // Forbidden or queued states. The second index is 1 after a backward jump.
        vector<array<bool, 2>> closed(limit + 1);
        for (int at : forbidden) closed[at][0] = closed[at][1] = true;
        closed[0][0] = true;
        queue<array<int, 3>> waiting;
        waiting.push({0, 0, 0});
        while (!waiting.empty()) {
            auto [position, cameBack, jumps] = waiting.front();
            waiting.pop();
            if (position == x) return jumps;
            int ahead = position + a;
            if (ahead <= limit && !closed[ahead][0]) {
                closed[ahead][0] = true;
                waiting.push({ahead, 0, jumps + 1});
            }
            int behind = position - b;
            if (cameBack == 0 && behind >= 0 && !closed[behind][1]) {
                closed[behind][1] = true;
                waiting.push({behind, 1, jumps + 1});
            }
        }
        return -1;
    }
};
