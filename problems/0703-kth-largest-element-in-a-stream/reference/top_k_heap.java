class KthLargest {
    private final int k;
    // A min-heap, so the weakest of them is on top.
    private final PriorityQueue<Integer> largest = new PriorityQueue<>();

    public KthLargest(int k, int[] nums) {
        this.k = k;
        for (int number : nums) {
            add(number);
        }
    }

    public int add(int val) {
        largest.add(val);
        if (largest.size() > k) {
            largest.poll();
        }
        return largest.peek();
    }
}
