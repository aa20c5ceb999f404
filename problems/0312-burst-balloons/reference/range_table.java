class Solution {
    public int maxCoins(int[] nums) {
        int size = nums.length + 2;
        int[] row = new int[size];
        row[0] = row[size - 1] = 1;
        System.arraycopy(nums, 0, row, 1, nums.length);
        // best[left][right] is the most earned by bursting everything strictly between the two.
        int[][] best = new int[size][size];
        for (int width = 2; width < size; width++) {
            for (int left = 0; left + width < size; left++) {
                int right = left + width, ends = row[left] * row[right], most = 0;
                // By the time the last balloon bursts, its neighbours are the two ends.
                for (int last = left + 1; last < right; last++) {
                    most = Math.max(most, best[left][last] + best[last][right] + ends * row[last]);
                }
                best[left][right] = most;
            }
        }
        return best[0][size - 1];
    }
}
