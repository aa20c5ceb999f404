func subarraySum(nums []int, k int) int {
	// How often each prefix sum has occurred. The empty prefix has the sum 0.
	seen := map[int]int{0: 1}
	total, count := 0, 0
	for _, value := range nums {
		total += value
		count += seen[total-k]
		seen[total]++
	}
	return count
}
