func splitArray(nums []int, k int) int {
	low, high := slices.Max(nums), 0
	for _, value := range nums {
		high += value
	}
	for low < high {
		middle := (low + high) / 2
		if pieces(nums, middle) <= k {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

func pieces(nums []int, limit int) int {
	count, total := 1, 0
	for _, value := range nums {
		if total+value > limit { // Cut only when you must.
			count, total = count+1, 0
		}
		total += value
	}
	return count
}
