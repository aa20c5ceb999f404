func canPartitionKSubsets(nums []int, k int) bool {
	total := 0
	for _, number := range nums {
		total += number
	}
	target, failed := total/k, make([]bool, 1<<len(nums))
	var fill func(used, filled int) bool
	fill = func(used, filled int) bool {
		if used == len(failed)-1 {
			return true
		}
		if failed[used] {
			return false
		}
		for i, number := range nums {
			// A complete group starts the next one at 0.
			if used>>i&1 == 0 && filled+number <= target && fill(used|1<<i, (filled+number)%target) {
				return true
			}
		}
		failed[used] = true
		return false
	}
	return total%k == 0 && fill(0, 0)
}
