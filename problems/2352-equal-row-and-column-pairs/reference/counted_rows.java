class Solution {
    public int equalPairs(int[][] grid) {
        // An array is hashed by its identity, so the key is the row as text.
        Map<String, Integer> rows = new HashMap<>();
        for (int[] row : grid) rows.merge(Arrays.toString(row), 1, Integer::sum);
        int pairs = 0;
        int[] column = new int[grid.length];
        for (int c = 0; c < grid.length; c++) {
            for (int r = 0; r < grid.length; r++) column[r] = grid[r][c];
            pairs += rows.getOrDefault(Arrays.toString(column), 0);
        }
        return pairs;
    }
}
