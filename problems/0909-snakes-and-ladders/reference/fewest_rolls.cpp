class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        int last = n * n;
        // Index 0 is unused, so that an index is a square's number.
        vector<int> jumps(last + 1);
        for (int height = 0; height < n; height++) {
            for (int i = 0; i < n; i++) {
                int col = height % 2 == 0 ? i : n - 1 - i;
                jumps[height * n + i + 1] = board[n - 1 - height][col];
            }
        }

        vector<bool> seen(last + 1);
        seen[1] = true;
        queue<array<int, 2>> waiting;
        waiting.push({1, 0});
        while (!waiting.empty()) {
            auto [square, rolls] = waiting.front();
            waiting.pop();
            if (square == last) return rolls;
            for (int reached = square + 1; reached <= min(square + 6, last); reached++) {
                int end = jumps[reached] == -1 ? reached : jumps[reached];
                if (seen[end]) continue;  // Mark where the roll ends, not where the die led.
                seen[end] = true;
                waiting.push({end, rolls + 1});
            }
        }
        return -1;
    }
};
