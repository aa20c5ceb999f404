func rangeSums(nums []int, queries [][]int) []int {
	prefix := make([]int, len(nums)+1) // prefix[i] is the sum of the first i elements.
	for i, value := range nums {
		prefix[i+1] = prefix[i] + value
	}
	var sums []int
	for _, query := range queries {
		sums = append(sums, prefix[query[1]+1]-prefix[query[0]])
	}
	return sums
}
