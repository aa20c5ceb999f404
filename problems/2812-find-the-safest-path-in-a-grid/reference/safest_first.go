var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

type entry struct{ safety, row, col int }
type maxHeap []entry

func (h maxHeap) Len() int           { return len(h) }
func (h maxHeap) Less(i, j int) bool { return h[i].safety > h[j].safety }
func (h maxHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *maxHeap) Push(item any)     { *h = append(*h, item.(entry)) }
func (h *maxHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func maximumSafenessFactor(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	clearance := make([][]int, rows)
	for row := range clearance {
		clearance[row] = slices.Repeat([]int{-1}, cols)
	}
	var queue [][2]int
	for row := range rows {
		for col := range cols {
			if grid[row][col] == 1 {
				clearance[row][col] = 0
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
			if clearance[r][c] < 0 {
				clearance[r][c] = clearance[row][col] + 1
				queue = append(queue, [2]int{r, c})
			}
		}
	}

	seen := make([][]bool, rows)
	for row := range seen {
		seen[row] = make([]bool, cols)
	}
	seen[0][0] = true
	pending := &maxHeap{{clearance[0][0], 0, 0}} // The safest comes out first.
	for pending.Len() > 0 {
		top := heap.Pop(pending).(entry)
		safety, row, col := top.safety, top.row, top.col
		if row == rows-1 && col == cols-1 {
			return safety
		}
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if !seen[r][c] {
				seen[r][c] = true
				heap.Push(pending, entry{min(safety, clearance[r][c]), r, c})
			}
		}
	}
	return 0
}
