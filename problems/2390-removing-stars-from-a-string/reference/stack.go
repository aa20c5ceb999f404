func removeStars(s string) string {
	// The top is the nearest letter that has not been removed.
	kept := []byte{}
	for _, symbol := range []byte(s) {
		if symbol == '*' {
			kept = kept[:len(kept)-1]
		} else {
			kept = append(kept, symbol)
		}
	}
	return string(kept)
}
