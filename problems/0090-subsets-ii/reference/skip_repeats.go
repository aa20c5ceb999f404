func subsetsWithDup(nums []int) [][]int {
	slices.Sort(nums)
	found := [][]int{}
	chosen := []int{}
	var extend func(start int)
	extend = func(start int) {
		found = append(found, slices.Clone(chosen))
		for index := start; index < len(nums); index++ {
			// A later copy of a value would only repeat the first copy's branch.
			if index == start || nums[index] != nums[index-1] {
				chosen = append(chosen, nums[index])
				extend(index + 1)
				chosen = chosen[:len(chosen)-1]
			}
		}
	}
	extend(0)
	return found
}
