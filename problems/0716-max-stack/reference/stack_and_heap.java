class MaxStack {
    private record Entry(int value, int index) {}

    private final Deque<Entry> stack = new ArrayDeque<>();
    private final PriorityQueue<Entry> heap = new PriorityQueue<>(
        Comparator.comparingInt(Entry::value).thenComparingInt(Entry::index).reversed());
    private final BitSet gone = new BitSet(); // A removed entry stays until it reaches a top.
    private int pushes;

    public void push(int x) {
        Entry entry = new Entry(x, pushes++);
        stack.push(entry);
        heap.add(entry);
    }

    private Entry live(Queue<Entry> entries) {
        while (gone.get(entries.peek().index)) entries.poll();
        return entries.peek();
    }

    private int remove(Entry entry) {
        gone.set(entry.index);
        return entry.value;
    }

    public int pop() {
        return remove(live(stack));
    }

    public int top() {
        return live(stack).value;
    }

    public int peekMax() {
        return live(heap).value;
    }

    public int popMax() {
        return remove(live(heap));
    }
}
