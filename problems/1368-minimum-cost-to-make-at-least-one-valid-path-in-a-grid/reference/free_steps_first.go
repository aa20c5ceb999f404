var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func minCost(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	done := make([][]bool, rows)
	for row := range done {
		done[row] = make([]bool, cols)
	}
	queue := list.New()
	queue.PushBack([3]int{0, 0, 0})
	for queue.Len() > 0 {
		front := queue.Remove(queue.Front()).([3]int)
		row, col, cost := front[0], front[1], front[2]
		if row == rows-1 && col == cols-1 {
			return cost
		}
		if done[row][col] {
			continue // A cell is final only when it leaves the deque.
		}
		done[row][col] = true
		// The directions are in the arrows' order: right, left, down, up.
		for i, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols || done[r][c] {
				continue
			}
			if grid[row][col] == i+1 {
				queue.PushFront([3]int{r, c, cost})
			} else {
				queue.PushBack([3]int{r, c, cost + 1})
			}
		}
	}
	return -1
}
