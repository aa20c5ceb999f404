func combinationSum(candidates []int, target int) [][]int {
	found := [][]int{}
	chosen := []int{}
	var extend func(start, left int)
	extend = func(start, left int) {
		if left == 0 {
			found = append(found, slices.Clone(chosen))
			return
		}
		for index := start; index < len(candidates); index++ {
			if candidates[index] <= left {
				chosen = append(chosen, candidates[index])
				// Passing the same index lets this candidate be used again.
				extend(index, left-candidates[index])
				chosen = chosen[:len(chosen)-1]
			}
		}
	}
	extend(0, target)
	return found
}
