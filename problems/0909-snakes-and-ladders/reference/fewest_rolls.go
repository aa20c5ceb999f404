func snakesAndLadders(board [][]int) int {
	jumps := []int{-1} // Index 0 is unused, so that an index is a square's number.
	for height := range board {
		row := slices.Clone(board[len(board)-1-height])
		if height%2 == 1 {
			slices.Reverse(row)
		}
		jumps = append(jumps, row...)
	}
	last := len(jumps) - 1

	seen := make([]bool, last+1)
	seen[1] = true
	queue := [][2]int{{1, 0}}
	for len(queue) > 0 {
		square, rolls := queue[0][0], queue[0][1]
		queue = queue[1:]
		if square == last {
			return rolls
		}
		for reached := square + 1; reached <= min(square+6, last); reached++ {
			end := reached
			if jumps[reached] != -1 {
				end = jumps[reached]
			}
			// Mark where the roll ends, not where the die led.
			if !seen[end] {
				seen[end] = true
				queue = append(queue, [2]int{end, rolls + 1})
			}
		}
	}
	return -1
}
