class Solution {
public:
    vector<vector<int>> buildMatrix(int k, vector<vector<int>>& rowConditions,
                                    vector<vector<int>>& colConditions) {
        vector<int> rows = ordered(k, rowConditions), cols = ordered(k, colConditions);
        if (ssize(rows) < k || ssize(cols) < k) return {};
        vector<vector<int>> matrix(k, vector<int>(k));
        for (int row = 0; row < k; row++) {
            matrix[row][ranges::find(cols, rows[row]) - cols.begin()] = rows[row];
        }
        return matrix;
    }

private:
    // A topological order. It is short if there is a cycle.
    vector<int> ordered(int k, const vector<vector<int>>& conditions) {
        vector<vector<int>> later(k + 1);
        vector<int> inDegree(k + 1), order;
        for (const auto& pair : conditions) {
            later[pair[0]].push_back(pair[1]);
            inDegree[pair[1]]++;
        }
        for (int number = 1; number <= k; number++) {
            if (inDegree[number] == 0) order.push_back(number);
        }
        for (size_t at = 0; at < order.size(); at++) {
            for (int other : later[order[at]]) {
                if (--inDegree[other] == 0) order.push_back(other);
            }
        }
        return order;
    }
};
