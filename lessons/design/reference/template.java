class WindowSum {
    private final int size;
    private final Queue<Integer> recent = new ArrayDeque<>();
    private int sum; // Always the sum of `recent`.

    public WindowSum(int size) {
        this.size = size;
    }

    public void add(int value) {
        recent.add(value);
        sum += value;
        if (recent.size() > size) sum -= recent.remove();
    }

    public int total() {
        return sum;
    }
}
