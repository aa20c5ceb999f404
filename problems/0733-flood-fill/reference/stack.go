var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func floodFill(image [][]int, sr int, sc int, color int) [][]int {
	rows, cols := len(image), len(image[0])
	old := image[sr][sc]
	if old == color {
		return image // The paint could not mark a pixel as visited.
	}
	image[sr][sc] = color
	stack := [][2]int{{sr, sc}}
	for len(stack) > 0 {
		row, col := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1]
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if image[r][c] == old {
				image[r][c] = color
				stack = append(stack, [2]int{r, c})
			}
		}
	}
	return image
}
