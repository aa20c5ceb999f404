func twoSum(numbers []int, target int) []int {
	left, right := 0, len(numbers)-1
	for left < right {
		total := numbers[left] + numbers[right]
		if total == target {
			break
		}
		// A number that falls short even with the largest partner is of no use.
		if total < target {
			left++
		} else {
			right--
		}
	}
	return []int{left + 1, right + 1}
}
