var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func minimumObstacles(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	removed := make([][]int, rows)
	for row := range removed {
		removed[row] = slices.Repeat([]int{math.MaxInt}, cols)
	}
	removed[0][0] = 0
	queue := list.New()
	queue.PushBack([2]int{0, 0})
	for queue.Len() > 0 {
		front := queue.Remove(queue.Front()).([2]int)
		row, col := front[0], front[1]
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			cost := removed[row][col] + grid[r][c]
			if cost >= removed[r][c] {
				continue
			}
			removed[r][c] = cost
			if grid[r][c] == 0 {
				queue.PushFront([2]int{r, c}) // It is as cheap as anything that waits.
			} else {
				queue.PushBack([2]int{r, c})
			}
		}
	}
	return removed[rows-1][cols-1]
}
