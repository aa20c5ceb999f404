func fullJustify(words []string, maxWidth int) []string {
	var lines []string
	for start := 0; start < len(words); {
		// The line is words[start:end]. Each word already on it needs a space after it.
		end, letters := start, 0
		for end < len(words) && letters+len(words[end])+(end-start) <= maxWidth {
			letters += len(words[end])
			end++
		}

		gaps, spaces := end-start-1, maxWidth-letters
		if end == len(words) {
			spaces = gaps
		}
		var line strings.Builder
		line.WriteString(words[start])
		for gap, word := range words[start+1 : end] {
			line.WriteString(strings.Repeat(" ", spaces/gaps))
			if gap < spaces%gaps {
				line.WriteByte(' ')
			}
			line.WriteString(word)
		}
		// Pad a lone word, or the last line.
		lines = append(lines, line.String()+strings.Repeat(" ", maxWidth-line.Len()))
		start = end
	}
	return lines
}
