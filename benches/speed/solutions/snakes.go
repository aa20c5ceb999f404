func snakesAndLadders(board [][]int) int {
	n, unreached := len(board), 1000000
	rolls := make([]int, n*n)
	for square := 1; square < n*n; square++ {
		rolls[square] = unreached
	}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		square := queue[0]
		for next := square + 1; next <= square+6 && next < n*n; next++ {
			level, column, end := next/n, next%n, next
			if level%2 == 1 {
				column = n - 1 - column
			}
			if jump := board[n-1-level][column]; jump > 0 {
				end = jump - 1
			}
			if rolls[end] == unreached {
				rolls[end] = rolls[square] + 1
				queue = append(queue, end)
			}
		}
	}
	if rolls[n*n-1] == unreached {
		return -1
	}
	return rolls[n*n-1]
}
