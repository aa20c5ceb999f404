func stoneGameIII(stoneValue []int) string {
	n := len(stoneValue)
	lead := make([]int, n+1) // How far the player to move can finish ahead.
	for start := n - 1; start >= 0; start-- {
		lead[start] = math.MinInt
		for last, taken := start, 0; last < min(start+3, n); last++ {
			taken += stoneValue[last]
			lead[start] = max(lead[start], taken-lead[last+1])
		}
	}
	switch {
	case lead[0] > 0:
		return "Alice"
	case lead[0] < 0:
		return "Bob"
	}
	return "Tie"
}
