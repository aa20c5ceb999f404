class Solution {
public:
    int equalPairs(vector<vector<int>>& grid) {
        // The library can hash a string but not a vector, so the key is the line as text.
        unordered_map<string, int> rows;
        for (const auto& row : grid) {
            string key;
            for (int value : row) key += to_string(value) + ',';
            rows[key]++;
        }
        int pairs = 0;
        for (size_t c = 0; c < grid.size(); c++) {
            string column;
            for (const auto& row : grid) column += to_string(row[c]) + ',';
            pairs += rows[column];
        }
        return pairs;
    }
};
