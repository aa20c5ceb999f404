func combinationSum2(candidates []int, target int) [][]int {
	slices.Sort(candidates)
	found := [][]int{}
	chosen := []int{}
	var search func(start, left int)
	search = func(start, left int) {
		if left == 0 {
			found = append(found, slices.Clone(chosen))
		}
		for index := start; index < len(candidates) && candidates[index] <= left; index++ {
			// A later copy of a value would only repeat the first copy's branch.
			if index == start || candidates[index] != candidates[index-1] {
				chosen = append(chosen, candidates[index])
				search(index+1, left-candidates[index])
				chosen = chosen[:len(chosen)-1]
			}
		}
	}
	search(0, target)
	return found
}
