class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = board.size(), unreached = 1000000;
        vector<int> rolls(n * n, unreached);
        rolls[0] = 0;
        queue<int> squares;
        for (squares.push(0); !squares.empty(); squares.pop()) {
            int square = squares.front();
            for (int next = square + 1; next < min(square + 7, n * n); next++) {
                int level = next / n, step = next % n;
                int jump = board[n - 1 - level][level % 2 == 0 ? step : n - 1 - step];
                int end = jump < 0 ? next : jump - 1;
                if (rolls[end] == unreached) {
                    rolls[end] = rolls[square] + 1;
                    squares.push(end);
                }
            }
        }
        return rolls.back() == unreached ? -1 : rolls.back();
    }
};
