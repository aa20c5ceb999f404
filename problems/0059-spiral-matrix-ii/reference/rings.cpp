class Solution {
public:
    vector<vector<int>> generateMatrix(int n) {
        vector<vector<int>> matrix(n, vector<int>(n));
        int number = 1;
        for (int low = 0, high = n - 1; low < high; low++, high--) {
            // Each side leaves its last corner to the next.
            for (int col = low; col < high; col++) matrix[low][col] = number++;
            for (int row = low; row < high; row++) matrix[row][high] = number++;
            for (int col = high; col > low; col--) matrix[high][col] = number++;
            for (int row = high; row > low; row--) matrix[row][low] = number++;
        }
        if (n % 2 == 1) matrix[n / 2][n / 2] = number;
        return matrix;
    }
};
