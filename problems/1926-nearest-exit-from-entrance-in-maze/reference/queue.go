var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func nearestExit(maze [][]byte, entrance []int) int {
	rows, cols := len(maze), len(maze[0])
	maze[entrance[0]][entrance[1]] = '+' // We never step into it, so it is never an exit.
	queue := [][3]int{{entrance[0], entrance[1], 0}}
	for len(queue) > 0 {
		row, col, steps := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if maze[r][c] == '+' {
				continue
			}
			if r == 0 || r == rows-1 || c == 0 || c == cols-1 {
				return steps + 1
			}
			maze[r][c] = '+'
			queue = append(queue, [3]int{r, c, steps + 1})
		}
	}
	return -1
}
