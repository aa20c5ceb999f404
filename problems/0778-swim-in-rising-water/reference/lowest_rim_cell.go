var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

type entry struct{ height, row, col int }
type minHeap []entry

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].height < h[j].height }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(entry)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func swimInWater(grid [][]int) int {
	rows, cols := len(grid), len(grid[0])
	rim := &minHeap{{grid[0][0], 0, 0}}
	seen := make([][]bool, rows)
	for row := range seen {
		seen[row] = make([]bool, cols)
	}
	seen[0][0] = true
	time := 0
	for {
		lowest := heap.Pop(rim).(entry)
		row, col := lowest.row, lowest.col
		time = max(time, lowest.height) // The water never falls again.
		if row == rows-1 && col == cols-1 {
			return time
		}
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if !seen[r][c] {
				seen[r][c] = true
				heap.Push(rim, entry{grid[r][c], r, c})
			}
		}
	}
}
