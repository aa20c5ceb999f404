func change(amount int, coins []int) int {
	ways := make([]int, amount+1)
	ways[0] = 1
	// With the coins in the outer loop, each handful is built in only one order.
	for _, coin := range coins {
		for total := coin; total <= amount; total++ {
			ways[total] += ways[total-coin]
		}
	}
	return ways[amount]
}
