func subsets(nums []int) [][]int {
	found := [][]int{}
	chosen := []int{}
	var extend func(start int)
	extend = func(start int) {
		// Every state of the search is a subset. Copy it, since the slice goes on changing.
		found = append(found, slices.Clone(chosen))
		for index := start; index < len(nums); index++ {
			chosen = append(chosen, nums[index])
			extend(index + 1)
			chosen = chosen[:len(chosen)-1]
		}
	}
	extend(0)
	return found
}
