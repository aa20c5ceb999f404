class Solution {
    public int coveredLength(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(it -> it[0]));
        int total = 0, reach = 0; // `reach` is the farthest end so far.
        for (int[] interval : intervals) {
            int start = interval[0], end = interval[1];
            if (end > reach) {
                total += end - Math.max(start, reach); // Only the part beyond it is new.
                reach = end;
            }
        }
        return total;
    }
}
