func longestDiverseString(a int, b int, c int) string {
	left := []int{a, b, c}
	var result []byte
	for {
		best := -1
		for i, pair := range []string{"aa", "bb", "cc"} {
			isAllowed := left[i] > 0 && !bytes.HasSuffix(result, []byte(pair))
			if isAllowed && (best < 0 || left[i] > left[best]) {
				best = i // The likeliest to be left over.
			}
		}
		if best < 0 {
			return string(result)
		}
		result = append(result, byte('a'+best))
		left[best]--
	}
}
