func findMaxAverage(nums []int, k int) float64 {
	total := 0
	for _, number := range nums[:k] {
		total += number
	}
	best := total // Not 0, since every sum may be negative.
	for end := k; end < len(nums); end++ {
		total += nums[end] - nums[end-k]
		best = max(best, total)
	}
	return float64(best) / float64(k)
}
