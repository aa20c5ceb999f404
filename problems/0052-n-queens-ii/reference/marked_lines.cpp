class Solution {
public:
    int totalNQueens(int n) {
        vector<bool> columns(n), falling(2 * n), rising(2 * n);
        function<int(int)> count = [&](int row) {
            if (row == n) {
                return 1;
            }
            int total = 0;
            for (int column = 0; column < n; column++) {
                // Each of these is constant along a diagonal. Adding n keeps the index positive.
                int down = row - column + n, up = row + column;
                if (!(columns[column] || falling[down] || rising[up])) {
                    columns[column] = falling[down] = rising[up] = true;
                    total += count(row + 1);
                    columns[column] = falling[down] = rising[up] = false;
                }
            }
            return total;
        };
        return count(0);
    }
};
