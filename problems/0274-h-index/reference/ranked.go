func hIndex(citations []int) int {
	slices.Sort(citations)
	slices.Reverse(citations)
	h := 0
	// Index h holds the paper of rank h + 1.
	for h < len(citations) && citations[h] >= h+1 {
		h++
	}
	return h
}
