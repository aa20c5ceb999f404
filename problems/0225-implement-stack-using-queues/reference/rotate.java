class MyStack {
    private final Queue<Integer> queue = new ArrayDeque<>(); // Newest first.

    public void push(int x) {
        queue.add(x);
        // Send each older item behind the new one.
        for (int i = 1; i < queue.size(); i++) queue.add(queue.remove());
    }

    public int pop() {
        return queue.remove();
    }

    public int top() {
        return queue.peek();
    }

    public boolean empty() {
        return queue.isEmpty();
    }
}
