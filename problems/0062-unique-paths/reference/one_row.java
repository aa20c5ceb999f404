class Solution {
    public int uniquePaths(int m, int n) {
        int[] routes = new int[n];
        Arrays.fill(routes, 1);
        for (int row = 1; row < m; row++) {
            // Each entry still holds the count from above, and its left neighbour is already new.
            for (int column = 1; column < n; column++) routes[column] += routes[column - 1];
        }
        return routes[n - 1];
    }
}
