class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[1]));
        int freeFrom = Integer.MIN_VALUE; // The end of the last interval kept.
        int removed = 0;
        for (int[] interval : intervals) {
            if (interval[0] >= freeFrom) {
                freeFrom = interval[1];
            } else {
                removed++;
            }
        }
        return removed;
    }
}
