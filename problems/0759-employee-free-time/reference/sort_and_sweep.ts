function employeeFreeTime(schedule: Interval[][]): Interval[] {
    const intervals = schedule.flat().sort((a, b) => a.start - b.start);
    const free: Interval[] = [];
    let busyUntil = intervals[0].end;
    for (const { start, end } of intervals) {
        if (start > busyUntil) free.push(new Interval(busyUntil, start));
        busyUntil = Math.max(busyUntil, end); // It may lie inside an earlier one.
    }
    return free;
}
