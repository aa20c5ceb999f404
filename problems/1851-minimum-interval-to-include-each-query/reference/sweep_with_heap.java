class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        Integer[] order = new Integer[queries.length];
        Arrays.setAll(order, index -> index);
        Arrays.sort(order, Comparator.comparingInt(index -> queries[index]));

        PriorityQueue<int[]> started = new PriorityQueue<>(Comparator.comparingInt(this::size));
        int[] sizes = new int[queries.length];
        int at = 0;
        for (int index : order) {
            while (at < intervals.length && intervals[at][0] <= queries[index]) {
                started.add(intervals[at++]);
            }
            while (!started.isEmpty() && started.peek()[1] < queries[index]) {
                started.poll(); // It is of no use to later queries either.
            }
            sizes[index] = started.isEmpty() ? -1 : size(started.peek());
        }
        return sizes;
    }

    private int size(int[] interval) {
        return interval[1] - interval[0] + 1;
    }
}
