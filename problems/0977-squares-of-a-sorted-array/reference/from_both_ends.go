func sortedSquares(nums []int) []int {
	squares := make([]int, len(nums))
	for left, right := 0, len(nums)-1; left <= right; {
		// The largest square is at one of the ends.
		a, b := nums[left]*nums[left], nums[right]*nums[right]
		squares[right-left] = max(a, b)
		if a > b {
			left++
		} else {
			right--
		}
	}
	return squares
}
