class Solution {
    public List<Interval> employeeFreeTime(List<List<Interval>> schedule) {
        List<Interval> intervals = new ArrayList<>(), free = new ArrayList<>();
        schedule.forEach(intervals::addAll);
        intervals.sort(Comparator.comparingInt(interval -> interval.start));
        int busyUntil = intervals.get(0).end;
        for (Interval interval : intervals) {
            if (interval.start > busyUntil) free.add(new Interval(busyUntil, interval.start));
            busyUntil = Math.max(busyUntil, interval.end); // It may lie inside an earlier one.
        }
        return free;
    }
}
