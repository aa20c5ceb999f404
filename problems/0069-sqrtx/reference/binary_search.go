func mySqrt(x int) int {
	fits, tooLarge := 0, x+1 // An int has 64 bits, so the squares fit.
	for tooLarge-fits > 1 {
		middle := (fits + tooLarge) / 2
		if middle*middle <= x {
			fits = middle
		} else {
			tooLarge = middle
		}
	}
	return fits
}
