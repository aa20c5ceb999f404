var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func updateMatrix(mat [][]int) [][]int {
	rows, cols := len(mat), len(mat[0])
	distance := make([][]int, rows)
	for row := range distance {
		distance[row] = slices.Repeat([]int{-1}, cols)
	}
	var queue [][2]int
	for row := range rows {
		for col := range cols {
			if mat[row][col] == 0 {
				distance[row][col] = 0
				queue = append(queue, [2]int{row, col})
			}
		}
	}
	for len(queue) > 0 {
		row, col := queue[0][0], queue[0][1]
		queue = queue[1:]
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if distance[r][c] < 0 {
				distance[r][c] = distance[row][col] + 1 // The first visit is from the nearest zero.
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	return distance
}
