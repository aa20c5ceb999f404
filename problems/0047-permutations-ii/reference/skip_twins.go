func permuteUnique(nums []int) [][]int {
	slices.Sort(nums)
	used := make([]bool, len(nums))
	var found [][]int
	var extend func(path []int)
	extend = func(path []int) {
		if len(path) == len(nums) {
			found = append(found, slices.Clone(path))
		}
		for i, number := range nums {
			if used[i] || (i > 0 && number == nums[i-1] && !used[i-1]) {
				continue // Equal values are used from left to right.
			}
			used[i] = true
			extend(append(path, number))
			used[i] = false
		}
	}
	extend(nil)
	return found
}
