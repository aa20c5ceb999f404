func leastInterval(tasks []byte, n int) int {
	counts := make([]int, 26)
	for _, task := range tasks {
		counts[task-'A']++
	}
	most, tied := slices.Max(counts), 0
	for _, count := range counts {
		if count == most {
			tied++
		}
	}
	slots := (most-1)*(n+1) + tied // The full rows, and the last.
	return max(slots, len(tasks))
}
