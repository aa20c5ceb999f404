func combinationSum3(k int, n int) [][]int {
	found := [][]int{}
	chosen := []int{}
	var extend func(first, needed int)
	extend = func(first, needed int) {
		if len(chosen) == k {
			if needed == 0 {
				found = append(found, slices.Clone(chosen))
			}
			return
		}
		// A digit above the sum still needed can only overshoot.
		for digit := first; digit <= min(needed, 9); digit++ {
			chosen = append(chosen, digit)
			extend(digit+1, needed-digit)
			chosen = chosen[:len(chosen)-1]
		}
	}
	extend(1, n)
	return found
}
