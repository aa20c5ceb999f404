func compress(chars []byte) int {
	read, written := 0, 0
	for read < len(chars) {
		symbol, count := chars[read], 0
		for read < len(chars) && chars[read] == symbol {
			read++
			count++
		}
		// The code is no longer than the run, so it overwrites nothing unread.
		chars[written] = symbol
		written++
		if count > 1 {
			written += copy(chars[written:], strconv.Itoa(count))
		}
	}
	return written
}
