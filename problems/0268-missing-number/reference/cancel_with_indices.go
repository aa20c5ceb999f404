func missingNumber(nums []int) int {
	missing := len(nums) // The one number of the range that is not an index.
	for index, value := range nums {
		missing ^= index ^ value
	}
	return missing
}
