class StockSpanner {
    // Each entry is a price and its span. The prices fall from bottom to top.
    private final Deque<int[]> peaks = new ArrayDeque<>();

    public int next(int price) {
        int span = 1;
        while (!peaks.isEmpty() && peaks.peek()[0] <= price) span += peaks.pop()[1];
        peaks.push(new int[] {price, span});
        return span;
    }
}
