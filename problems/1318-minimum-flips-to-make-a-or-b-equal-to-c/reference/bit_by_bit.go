func minFlips(a int, b int, c int) int {
	flips := 0
	for a|b|c != 0 {
		ones := (a & 1) + (b & 1)
		if c&1 == 0 {
			flips += ones // Every 1 must go.
		} else if ones == 0 {
			flips++
		}
		a, b, c = a>>1, b>>1, c>>1
	}
	return flips
}
