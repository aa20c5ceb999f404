class FreqStack {
    private final Map<Integer, Integer> counts = new HashMap<>();
    // Level k holds each value's copy number k + 1.
    private final List<Deque<Integer>> levels = new ArrayList<>();

    public void push(int val) {
        int count = counts.merge(val, 1, Integer::sum);
        if (count > levels.size()) levels.add(new ArrayDeque<>());
        levels.get(count - 1).push(val);
    }

    public int pop() {
        int last = levels.size() - 1;
        int val = levels.get(last).pop();
        counts.merge(val, -1, Integer::sum);
        if (levels.get(last).isEmpty()) levels.remove(last);
        return val;
    }
}
