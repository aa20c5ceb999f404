class Solution {
public:
    string convert(string s, int numRows) {
        if (numRows == 1) {
            return s;  // There is nowhere to turn.
        }
        vector<string> rows(numRows);
        int row = 0, step = 1;
        for (char symbol : s) {
            rows[row] += symbol;
            row += step;
            if (row == 0 || row == numRows - 1) {
                step = -step;
            }
        }
        string joined;
        for (const string& line : rows) {
            joined += line;
        }
        return joined;
    }
};
