class Solution {
    public int[] findBuildings(int[] heights) {
        int n = heights.length, first = n;
        int[] views = new int[n]; // Filled from the back, so that it ends up in order.
        for (int i = n - 1, tallest = 0; i >= 0; i--) {
            if (heights[i] > tallest) {
                views[--first] = i;
                tallest = heights[i];
            }
        }
        return Arrays.copyOfRange(views, first, n);
    }
}
