func deleteAndEarn(nums []int) int {
	points := make([]int, slices.Max(nums)+1)
	for _, number := range nums {
		points[number] += number
	}
	before, best := 0, 0 // The most from the values up to two back, and up to one back.
	for _, earned := range points {
		before, best = best, max(best, before+earned)
	}
	return best
}
