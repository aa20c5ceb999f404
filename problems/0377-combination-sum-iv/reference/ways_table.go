func combinationSum4(nums []int, target int) int {
	ways := make([]int, target+1)
	ways[0] = 1
	for total := 1; total <= target; total++ { // Totals outside, so that any number can be the last.
		for _, number := range nums {
			if number <= total {
				ways[total] += ways[total-number]
			}
		}
	}
	return ways[target]
}
