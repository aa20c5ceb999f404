func lastStoneWeightII(stones []int) int {
	total := 0
	for _, stone := range stones {
		total += stone
	}
	half := total / 2
	can := make([]bool, half+1)
	can[0] = true
	for _, stone := range stones {
		for weight := half; weight >= stone; weight-- { // Downwards, so that the stone is used once.
			can[weight] = can[weight] || can[weight-stone]
		}
	}
	for !can[half] {
		half--
	}
	return total - 2*half
}
