var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

type entry struct{ effort, row, col int }
type minHeap []entry

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].effort < h[j].effort }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(entry)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func minimumEffortPath(heights [][]int) int {
	rows, cols := len(heights), len(heights[0])
	best := make([][]int, rows)
	for row := range best {
		best[row] = slices.Repeat([]int{math.MaxInt}, cols)
	}
	best[0][0] = 0
	pending := &minHeap{{0, 0, 0}}
	for pending.Len() > 0 {
		top := heap.Pop(pending).(entry)
		row, col := top.row, top.col
		if top.effort > best[row][col] {
			continue // An easier route has been found since.
		}
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			rise := heights[r][c] - heights[row][col]
			if offer := max(top.effort, rise, -rise); offer < best[r][c] {
				best[r][c] = offer
				heap.Push(pending, entry{offer, r, c})
			}
		}
	}
	return best[rows-1][cols-1]
}
