class Solution {
    public int maximalRectangle(char[][] matrix) {
        int n = matrix[0].length, largest = 0;
        int[] heights = new int[n + 1]; // The last stays 0, and empties the stack.
        for (char[] row : matrix) {
            for (int col = 0; col < n; col++) heights[col] = row[col] == '1' ? heights[col] + 1 : 0;
            Deque<Integer> stack = new ArrayDeque<>();
            for (int col = 0; col <= n; col++) {
                while (!stack.isEmpty() && heights[stack.peek()] >= heights[col]) {
                    int top = heights[stack.pop()], left = stack.isEmpty() ? 0 : stack.peek() + 1;
                    largest = Math.max(largest, top * (col - left));
                }
                stack.push(col);
            }
        }
        return largest;
    }
}
