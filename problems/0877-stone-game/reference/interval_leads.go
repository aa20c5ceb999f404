func stoneGame(piles []int) bool {
	n := len(piles)
	lead := slices.Clone(piles) // lead[right] is the mover's lead on piles[left..right].
	for left := n - 1; left >= 0; left-- {
		for right := left + 1; right < n; right++ {
			lead[right] = max(piles[left]-lead[right], piles[right]-lead[right-1])
		}
	}
	return lead[n-1] > 0
}
