func numDistinct(s string, t string) int {
	ways := make([]int, len(t)+1)
	ways[0] = 1
	for _, letter := range []byte(s) {
		// Going backwards stops one letter from filling two places of t.
		for at := len(t) - 1; at >= 0; at-- {
			if letter == t[at] {
				ways[at+1] += ways[at]
			}
		}
	}
	return ways[len(t)]
}
