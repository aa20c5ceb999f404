func findMaxLength(nums []int) int {
	first := map[int]int{0: -1} // Where each balance first occurred.
	balance, longest := 0, 0
	for i, number := range nums {
		balance += 2*number - 1
		if start, ok := first[balance]; ok {
			longest = max(longest, i-start)
		} else {
			first[balance] = i
		}
	}
	return longest
}
