func countAndSay(n int) string {
	term := []byte("1")
	for range n - 1 {
		var next []byte
		for start, end := 0, 0; start < len(term); start = end {
			for end < len(term) && term[end] == term[start] {
				end++ // It moves just past this run.
			}
			next = fmt.Appendf(next, "%d%c", end-start, term[start])
		}
		term = next
	}
	return string(term)
}
