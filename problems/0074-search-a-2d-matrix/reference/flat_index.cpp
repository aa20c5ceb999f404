class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int columns = matrix[0].size();
        int low = 0, high = matrix.size() * columns;  // high is one past the last candidate.
        while (low < high) {
            int middle = low + (high - low) / 2;
            int value = matrix[middle / columns][middle % columns];
            if (value == target) {
                return true;
            }
            if (value < target) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return false;
    }
};
