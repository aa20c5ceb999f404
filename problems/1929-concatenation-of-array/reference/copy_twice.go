func getConcatenation(nums []int) []int {
	n := len(nums)
	answer := make([]int, 2*n)
	for i, value := range nums {
		answer[i], answer[i+n] = value, value // The second copy starts at n.
	}
	return answer
}
