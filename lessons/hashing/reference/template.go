func countPairs(nums []int, target int) int {
	seen := map[int]int{}
	pairs := 0
	for _, value := range nums {
		pairs += seen[target-value] // Ask about the earlier elements,
		seen[value]++               // and then join them.
	}
	return pairs
}
