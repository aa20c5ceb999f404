func coinChange(coins []int, amount int) int {
	fewest := make([]int, amount+1)
	for total := 1; total <= amount; total++ {
		// No answer needs more than amount coins, so amount + 1 can stand for impossible.
		fewest[total] = amount + 1
		for _, coin := range coins {
			if coin <= total {
				fewest[total] = min(fewest[total], fewest[total-coin]+1)
			}
		}
	}
	if fewest[amount] > amount {
		return -1
	}
	return fewest[amount]
}
