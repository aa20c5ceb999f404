func moveZeroes(nums []int) {
	// The first `kept` numbers are final, and only zeros lie between them and `at`.
	kept := 0
	for at := range nums {
		if nums[at] != 0 {
			nums[kept], nums[at] = nums[at], nums[kept]
			kept++
		}
	}
}
