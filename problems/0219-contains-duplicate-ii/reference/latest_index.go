func containsNearbyDuplicate(nums []int, k int) bool {
	latest := map[int]int{}
	for at, number := range nums {
		if earlier, ok := latest[number]; ok && at-earlier <= k {
			return true
		}
		// For every later element, this copy is nearer than the old one.
		latest[number] = at
	}
	return false
}
