func removeDuplicates(nums []int) int {
	kept := 1 // The first element always stays.
	for _, number := range nums[1:] {
		if number != nums[kept-1] {
			nums[kept] = number
			kept++
		}
	}
	return kept
}
