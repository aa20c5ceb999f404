func rob(nums []int) int {
	// best may use the previous house, while earlier stops one house short of it.
	earlier, best := 0, 0
	for _, cash := range nums {
		earlier, best = best, max(best, earlier+cash)
	}
	return best
}
