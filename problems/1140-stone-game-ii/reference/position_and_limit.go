func stoneGameII(piles []int) int {
	suffix := slices.Clone(piles)
	for i := len(piles) - 2; i >= 0; i-- {
		suffix[i] += suffix[i+1]
	}
	memo := map[[2]int]int{}
	var most func(start, m int) int
	most = func(start, m int) int {
		if start+2*m >= len(piles) {
			return suffix[start]
		}
		best, ok := memo[[2]int{start, m}]
		if !ok {
			for x := 1; x <= 2*m; x++ {
				// The mover gets whatever the opponent does not.
				best = max(best, suffix[start]-most(start+x, max(m, x)))
			}
			memo[[2]int{start, m}] = best
		}
		return best
	}
	return most(0, 1)
}
