func containsDuplicate(nums []int) bool {
	seen := map[int]bool{}
	for _, number := range nums {
		// The set holds exactly the numbers to the left of this one.
		if seen[number] {
			return true
		}
		seen[number] = true
	}
	return false
}
