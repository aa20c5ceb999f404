class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int size = nums.size() + 2;
        vector<int> row(size, 1);
        copy(nums.begin(), nums.end(), row.begin() + 1);
        // best[left][right] is the most earned by bursting everything strictly between the two.
        vector<vector<int>> best(size, vector<int>(size));
        for (int width = 2; width < size; width++) {
            for (int left = 0; left + width < size; left++) {
                int right = left + width, ends = row[left] * row[right], most = 0;
                // By the time the last balloon bursts, its neighbours are the two ends.
                for (int last = left + 1; last < right; last++) {
                    most = max(most, best[left][last] + best[last][right] + ends * row[last]);
                }
                best[left][right] = most;
            }
        }
        return best[0][size - 1];
    }
};
