func numTilings(n int) int {
	const modulus = 1_000_000_007
	// At width i, these are full(i - 1), full(i) and ragged(i). The first width is 1.
	shorter, full, ragged := 1, 1, 0
	for width := 1; width < n; width++ {
		shorter, full, ragged = full, (full+shorter+ragged)%modulus, (ragged+2*shorter)%modulus
	}
	return full
}
