class Solution {
public:
    string longestCommonPrefix(vector<string>& strs) {
        const string& first = strs[0];
        for (size_t column = 0; column < first.size(); column++) {
            for (const string& other : strs) {
                if (column == other.size() || other[column] != first[column]) {
                    return first.substr(0, column);
                }
            }
        }
        return first;
    }
};
