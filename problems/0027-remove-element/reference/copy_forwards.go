func removeElement(nums []int, val int) int {
	kept := 0 // Also where the next element that stays belongs.
	for _, number := range nums {
		if number != val {
			nums[kept] = number
			kept++
		}
	}
	return kept
}
