class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        int start = newInterval[0], end = newInterval[1], at = 0;
        List<int[]> result = new ArrayList<>();
        while (at < intervals.length && intervals[at][1] < start) { // Wholly before.
            result.add(intervals[at++]);
        }
        while (at < intervals.length && intervals[at][0] <= end) { // These meet the new one.
            start = Math.min(start, intervals[at][0]);
            end = Math.max(end, intervals[at][1]);
            at++;
        }
        result.add(new int[] {start, end});
        while (at < intervals.length) {
            result.add(intervals[at++]);
        }
        return result.toArray(new int[0][]);
    }
}
