var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func wallsAndGates(rooms [][]int) {
	rows, cols := len(rooms), len(rooms[0])
	var queue [][2]int
	for row := range rows {
		for col := range cols {
			if rooms[row][col] == 0 {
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
			if rooms[r][c] == math.MaxInt32 {
				rooms[r][c] = rooms[row][col] + 1 // This also marks it as seen.
				queue = append(queue, [2]int{r, c})
			}
		}
	}
}
