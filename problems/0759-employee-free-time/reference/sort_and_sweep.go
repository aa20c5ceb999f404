func employeeFreeTime(schedule [][]*Interval) []*Interval {
	intervals := slices.Concat(schedule...)
	slices.SortFunc(intervals, func(a, b *Interval) int { return a.Start - b.Start })
	var free []*Interval
	busyUntil := intervals[0].End
	for _, interval := range intervals {
		if interval.Start > busyUntil {
			free = append(free, &Interval{busyUntil, interval.Start})
		}
		busyUntil = max(busyUntil, interval.End) // It may lie inside an earlier one.
	}
	return free
}
