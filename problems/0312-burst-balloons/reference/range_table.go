func maxCoins(nums []int) int {
	row := append(append([]int{1}, nums...), 1)
	size := len(row)
	// best[left][right] is the most earned by bursting everything strictly between the two.
	best := make([][]int, size)
	for left := range best {
		best[left] = make([]int, size)
	}
	for width := 2; width < size; width++ {
		for left := 0; left+width < size; left++ {
			right := left + width
			ends, most := row[left]*row[right], 0
			// By the time the last balloon bursts, its neighbours are the two ends.
			for last := left + 1; last < right; last++ {
				most = max(most, best[left][last]+best[last][right]+ends*row[last])
			}
			best[left][right] = most
		}
	}
	return best[0][size-1]
}
