func jobScheduling(startTime []int, endTime []int, profit []int) int {
	type job struct{ start, end, pay int }
	jobs := make([]job, len(profit))
	for i := range jobs {
		jobs[i] = job{startTime[i], endTime[i], profit[i]}
	}
	slices.SortFunc(jobs, func(a, b job) int { return a.end - b.end })
	best := []int{0} // best[i] is the most from the first i jobs.
	for i, next := range jobs {
		fits := sort.Search(i, func(at int) bool { return jobs[at].end > next.start })
		best = append(best, max(best[i], best[fits]+next.pay))
	}
	return best[len(jobs)]
}
