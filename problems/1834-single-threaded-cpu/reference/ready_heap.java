class Solution {
    public int[] getOrder(int[][] tasks) {
        int n = tasks.length, seen = 0;
        Integer[] arrivals = new Integer[n];
        Arrays.setAll(arrivals, i -> i);
        Arrays.sort(arrivals, Comparator.comparingInt(i -> tasks[i][0]));
        PriorityQueue<Integer> ready = new PriorityQueue<>(
            (a, b) -> tasks[a][1] != tasks[b][1] ? tasks[a][1] - tasks[b][1] : a - b);
        int[] order = new int[n];
        long clock = 0; // The durations add up past 32 bits.
        for (int turn = 0; turn < n; turn++) {
            if (ready.isEmpty()) clock = Math.max(clock, tasks[arrivals[seen]][0]);
            while (seen < n && tasks[arrivals[seen]][0] <= clock) ready.add(arrivals[seen++]);
            order[turn] = ready.poll();
            clock += tasks[order[turn]][1];
        }
        return order;
    }
}
