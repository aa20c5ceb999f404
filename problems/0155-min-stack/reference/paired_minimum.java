class MinStack {
    // Each entry is a value, and the minimum of that value and all below it.
    private final Deque<int[]> entries = new ArrayDeque<>();

    public void push(int val) {
        int least = entries.isEmpty() ? val : Math.min(val, getMin());
        entries.push(new int[] {val, least});
    }

    public void pop() {
        entries.pop();
    }

    public int top() {
        return entries.peek()[0];
    }

    public int getMin() {
        return entries.peek()[1];
    }
}
