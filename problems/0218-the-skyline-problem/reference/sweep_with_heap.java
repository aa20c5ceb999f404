class Solution {
    public List<List<Integer>> getSkyline(int[][] buildings) {
        int[] edges =
            Arrays.stream(buildings).flatMapToInt(it -> Arrays.stream(it, 0, 2)).sorted().toArray();
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(b[2], a[2]));
        List<List<Integer>> outline = new ArrayList<>();
        int begun = 0, last = 0;
        for (int x : edges) {
            while (begun < buildings.length && buildings[begun][0] <= x)
                heap.add(buildings[begun++]);
            // An ended building matters only on top.
            while (!heap.isEmpty() && heap.peek()[1] <= x) heap.poll();
            int height = heap.isEmpty() ? 0 : heap.peek()[2];
            if (height != last) outline.add(List.of(x, height));
            last = height;
        }
        return outline;
    }
}
