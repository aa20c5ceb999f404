func findSubstring(s string, words []string) []int {
	width := len(words[0])
	wanted := map[string]int{}
	for _, word := range words {
		wanted[word]++
	}
	starts := []int{}
	for offset := range width {
		room := maps.Clone(wanted) // How many more of each word the window can take.
		start := offset
		for end := offset + width; end <= len(s); end += width {
			piece := s[end-width : end]
			room[piece]--
			for room[piece] < 0 {
				room[s[start:start+width]]++
				start += width
			}
			if end-start == width*len(words) {
				starts = append(starts, start)
			}
		}
	}
	return starts
}
