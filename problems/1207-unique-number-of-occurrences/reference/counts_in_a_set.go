func uniqueOccurrences(arr []int) bool {
	counts := map[int]int{}
	for _, value := range arr {
		counts[value]++
	}
	// The set is smaller than the map if two values share a count.
	seen := map[int]bool{}
	for _, count := range counts {
		seen[count] = true
	}
	return len(seen) == len(counts)
}
