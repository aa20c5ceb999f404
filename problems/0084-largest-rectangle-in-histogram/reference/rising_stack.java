class Solution {
    public int largestRectangleArea(int[] heights) {
        Deque<Integer> rising = new ArrayDeque<>();
        int best = 0;
        for (int right = 0; right <= heights.length; right++) {
            // A last bar of height 0 pops every bar that is left.
            int height = right < heights.length ? heights[right] : 0;
            while (!rising.isEmpty() && heights[rising.peek()] >= height) {
                int top = rising.pop();
                // The bar underneath is the nearest lower one on the left.
                int left = rising.isEmpty() ? 0 : rising.peek() + 1;
                best = Math.max(best, heights[top] * (right - left));
            }
            rising.push(right);
        }
        return best;
    }
}
